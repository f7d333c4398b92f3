languageName = Français

errors-offline = Le serveur ne répond pas. Réessayez dans un instant.
errors-sign_in = Votre session sur ce site a expiré. Reconnectez-vous.
errors-malformed = Le serveur n’a pas pu lire la demande. Rechargez la page.
errors-unknown_type = Le serveur ne connaît pas cette demande. Rechargez la page.
errors-too_large = C’est trop long pour être envoyé.
errors-too_fast = C’est trop d’un coup. Patientez un instant, puis réessayez.
errors-unknown_rules = Cette partie suit des règles que ce serveur ne connaît pas (version { $subject }).
errors-not_found = Il n’y a pas de page à cette adresse.
errors-method_not_allowed = Le serveur n’accepte pas cette demande. Rechargez la page.
errors-bad_token = Cet appareil n’est plus lié à son joueur : rien n’a été fait.
errors-bad_name = Un nom compte de 1 à 24 caractères visibles.
errors-hello_first = La connexion n’était pas prête. Réessayez.
errors-unknown_room = Aucun salon n’a ce code. Vérifiez-le, ou redemandez le lien.
errors-unknown_game = Ce serveur ne propose pas ce jeu.
errors-unknown_option = Ce jeu n’a pas cette option. ({ $subject })
errors-bad_option = Une option a une valeur que le jeu ne peut pas utiliser. ({ $subject })
errors-unknown_seat = Ce jeu n’a pas cette place.
errors-seat_taken = Quelqu’un vient de prendre cette place.
errors-not_seated = Seuls les joueurs peuvent faire cela.
errors-not_started = La partie n’a pas encore commencé.
errors-already_started = La partie a déjà commencé.
errors-not_finished = La partie n’est pas terminée.
errors-game_over = La partie est terminée.
errors-not_your_turn = Ce n’est pas votre tour.
errors-illegal_action = Les règles ne le permettent pas pour l’instant.
errors-stale = La partie avait avancé. Voici où elle en est.
errors-future_day = Le défi de ce jour-là n’est pas encore paru.
errors-daily_is_private = Une partie du défi du jour reste privée jusqu’à la fin de la journée.
errors-host_only = Seul l’hôte peut faire cela.
errors-no_bots = L’ordinateur ne joue pas à ce jeu.
errors-not_a_replay = Ce fichier n’est pas une partie de Tablée.
errors-newer_replay = Cette partie vient d’une autre version de Tablée.
errors-damaged_replay = Ce fichier de partie est abîmé ou incomplet. Essayez de l’enregistrer à nouveau.
errors-room_locked = L’hôte a verrouillé ce salon. Demandez-lui de l’ouvrir, puis réessayez.
errors-removed = L’hôte a choisi de continuer sans vous.
errors-no_spectators = Les joueurs de ce salon préfèrent jouer sans public.
errors-room_full = Ce salon ne peut plus accueillir personne.
errors-room_worn_out = Ce salon a fait son temps. Ouvrez-en un autre.
errors-unknown_member = Cette personne n’est plus dans le salon.
errors-not_a_spectator = Seul un spectateur peut être exclu.
errors-no_draw = Il n’y a personne ici pour accepter la nulle.
errors-nothing_to_claim = Vous pouvez réclamer la victoire après une minute d’absence de votre adversaire, avec une pendule ou à la table d’un club.
errors-bad_chat = Un message compte de 1 à 300 signes visibles.
errors-chat_full = La discussion de ce salon est pleine.
errors-too_many_links = Vous avez trop d’appareils et de liens. Retirez-en dans les réglages.
errors-too_many_sockets = Trop de connexions sont ouvertes. Fermez un onglet, puis réessayez.
errors-too_many_rooms = Le serveur ne peut pas ouvrir d’autre salon pour l’instant.
errors-bad_key = Il faut la clé de ce serveur pour créer un salon. Demandez-la à la personne qui le gère.
errors-bad_origin = Cette page ne vient pas de l’adresse du serveur.
errors-store_failed = Le serveur n’a pas pu enregistrer : rien n’a changé. Réessayez.
errors-unavailable = Le serveur est occupé. Réessayez dans un instant.
errors-computer_failed = L’ordinateur n’a pas réussi son calcul. Il réessaie.
errors-opponent_deleted = Votre adversaire a supprimé ses données et ne peut plus rejouer.
errors-unknown_pairing = Ce code est faux ou a expiré. Vérifiez-le sur l’autre navigateur.
errors-not_your_seat = Ce code demande une place qui n’est pas la vôtre.
errors-unknown_link = Ce lien ou ce code est faux, ou trop ancien. Créez-en un autre sur votre autre appareil.
errors-link_used = Ce lien a déjà servi, et ne sert qu’une fois. Si ce n’était pas vous, retirez l’appareil dans les réglages.
errors-link_lapsed = Ce lien a expiré. Créez-en un autre sur votre autre appareil.
errors-link_revoked = Ce lien a été révoqué. Créez-en un autre sur votre autre appareil.
errors-too_many_players = Cet appareil ne peut pas garder plus de joueurs. Retirez-en un d’abord.
errors-private_server = Ce serveur est privé. Ouvrez une invitation, ou donnez sa clé sur la page d’accueil.
errors-socket_blocked = Le serveur répond, mais sa connexion en direct ne passe pas. Prévenez la personne qui le gère : un proxy placé devant lui doit transmettre l’en-tête Upgrade.
errors-name_removed = La personne qui gère ce serveur a retiré ce nom. Choisissez-en un autre.
errors-no_push = Ce serveur n’envoie pas d’alertes.
errors-unknown_push_service = Ce serveur ne connaît pas le service d’alertes de ce navigateur. La personne qui le gère peut l’autoriser.
errors-bad_push_keys = Ce navigateur a fourni des clés inutilisables pour les alertes.
errors-too_many_subscriptions = Vos alertes sont activées sur trop d’appareils. Désactivez-en, ou retirez un appareil.
errors-unknown_opponent = Cette personne ne fait plus partie de vos adversaires.
errors-challenge_blocked = Cette personne n’accepte pas vos défis.
errors-too_many_challenges = Cette personne n’a pas encore répondu à vos autres défis.
errors-seat_kept = Cette place est réservée à la personne défiée.
errors-unknown_club = Aucun club n’a ce code. Il a peut-être été supprimé.
errors-not_in_club = Ceci appartient à un club. Demandez son lien à l’un de ses membres.
errors-removed_from_club = Un organisateur vous a retiré de ce club.
errors-club_locked = Ce club est verrouillé. Demandez à un organisateur de l’ouvrir, puis réessayez.
errors-club_full = Ce club ne peut plus accueillir personne.
errors-bad_club_name = Le nom d’un club compte de 1 à 40 caractères, dont au moins un visible.
errors-organiser_only = Seul un organisateur peut faire cela.
errors-last_organiser = Il faut un organisateur. Nommez-en d’abord un autre, ou supprimez le club.
errors-too_many_clubs = Vous ne pouvez pas être dans plus de clubs. Quittez-en un d’abord.
errors-too_few_members = Il faut au moins deux membres différents.
errors-too_many_tables = Ce club a trop de tables. Dans ses réglages, terminez la soirée et annulez les parties en cours.
errors-still_playing = L’une de ces deux personnes joue encore. Donnez d’abord un résultat à sa partie.
errors-unknown_projector = Ce lien de projecteur est faux, ou a été révoqué. Demandez-en un autre à un organisateur.
errors-chat_is_off = Ce club a coupé la discussion.
errors-run_by_club = Cette table appartient à un club : cela se fait depuis sa page.
errors-challenge_withdrawn = Ce défi a été retiré.

guestTab = Second joueur
menu = Menu
settings = Réglages
rules = Règles
print = Imprimer les règles
save = Enregistrer
cancel = Annuler
close = Fermer
loading = On met la table…
loadFailed = Le jeu n’a pas pu être chargé.
retry = Réessayer
reload = Recharger la page
reconnecting = Reconnexion… Votre partie est à l’abri.
reconnectingOnTheClock = Reconnexion… Votre pendule tourne peut-être.
signIn = Session expirée. Se reconnecter
about = À propos de ce serveur

server-privateTitle = Ce serveur est privé.
server-privateDetail = Pour y jouer, ouvrez l’invitation de quelqu’un qui y joue déjà.
server-enterKey = J’ai la clé
server-untrustedProxy = Pour la personne qui gère ce serveur : son proxy n’est pas déclaré, et tous les visiteurs partagent donc les mêmes limites. Réglez --trusted-proxy.

yourName = Votre nom
nameLimit = 24 caractères au plus
namePlaceholder = Sinon, on en invente un

home-headline = Prenez place.
home-tagline = Des jeux de société entre amis, en un lien. Sans compte, sans rien installer.
home-games = Jeux
home-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
home-playerRange = { $least }–{ $most } joueurs
home-minutes = { $count } min
home-age = Dès { $years } ans
home-create = Créer un salon privé
home-nothingWaits = Rien pour l’instant.
home-retry = Nouvel essai
home-today-title = Aujourd’hui
home-today-play = Pas encore joué
home-today-resume = En cours
home-today-unlisted = Joué, non classé
home-invited = On vous a invité ?
home-codeOrLink = Code ou lien
home-join = Rejoindre
home-notACode = Un code compte 12 lettres et chiffres. Vous pouvez aussi coller le lien entier.
home-myGames = Mes parties
home-waitingForYou = On vous attend
home-showMore = Voir plus
home-rankedDaily = Partie du jour, classée
home-dailyPractice = Partie du jour, entraînement
home-listFailed = Vos parties n’ont pas pu être chargées.
home-listStale = Cette liste n’est peut-être plus à jour.
home-openRooms = Tables ouvertes
home-showAll = Voir les { $count }
home-openReplay = Ouvrir une partie enregistrée
home-roomStatus-challenge = Répondre
home-roomStatus-rematch = Veut une revanche
home-roomStatus-rematchAsked = Revanche demandée
home-roomStatus-chat = Nouveau message
home-roomStatus-challengeSent = Défi envoyé
home-roomStatus-declined = Défi refusé
home-roomStatus-theirTurn = À l’autre
home-roomStatus-underWay = En cours
home-roomStatus-won = Gagnée
home-roomStatus-lost = Perdue
home-roomStatus-drawn = Nulle
home-roomStatus-over = Terminée
home-against = avec { $names }
home-solo = en solo
home-nobodyYet = en attente d’un ami

opponents-title = Adversaires
opponents-failed = Vos adversaires n’ont pas pu être chargés.
opponents-record =
    { $draws ->
        [0] Victoires : { $wins }, défaites : { $losses }
       *[other] Victoires : { $wins }, défaites : { $losses }, nulles : { $draws }
    }
opponents-playAgain = Rejouer
opponents-block = Bloquer
opponents-blockQuestion = Bloquer { $name } ?
opponents-blockWarning = Ses défis sont refusés, et cette personne ne peut plus vous en envoyer. Vos parties continuent. Vous pourrez la débloquer sous Adversaires.
opponents-blocked = Personne bloquée
opponents-unblock = Débloquer

challenge-seeRules = Voir ses règles
challenge-challengesYou = { $name } vous défie
challenge-yourSide = Votre camp : { $seat }. La partie commence dès que vous acceptez.
challenge-waitingFor = On attend { $name }
challenge-sent = Votre défi est sur sa page d’accueil, et y reste si vous partez. Vous pouvez aussi lui envoyer le lien.
challenge-keptFor = Réservée à { $name }
challenge-withdraw = Retirer le défi
challenge-declined = { $name } a refusé. Vous pouvez inviter quelqu’un d’autre.

preview-invite = { $host } vous invite à jouer à { $game }
preview-watch = Regardez { $host } jouer à { $game }

alerts-turn-title = À vous de jouer
alerts-turn-body = { $name } a joué dans votre partie de { $game }.
alerts-sat-title = { $name } a pris place
alerts-sat-body = Venez jouer à { $game }.
alerts-started-title = La partie commence
alerts-started-body = Vous jouez à { $game } avec { $name }.
alerts-rematch-title = Une revanche ?
alerts-rematch-body = { $name } veut rejouer avec vous.
alerts-challenge-title = { $name } vous défie
alerts-challenge-body = Une place vous attend à { $game }.
alerts-declined-title = Pas cette fois
alerts-declined-body = { $name } a décliné votre défi.
alerts-low_time-title = Il vous reste peu de temps
alerts-low_time-body = Jouez votre tour de { $game } avant la fin du délai.
alerts-won-title = Vous avez gagné
alerts-won-body = Votre partie de { $game } est terminée.
alerts-lost-title = Vous avez perdu
alerts-lost-body = Votre partie de { $game } est terminée.
alerts-drawn-title = Partie nulle
alerts-drawn-body = Votre partie de { $game } est terminée.
alerts-abandoned-title = Partie abandonnée
alerts-abandoned-body = Personne n’a joué votre partie de { $game } depuis longtemps.

push-legend = Alertes
push-name = M’alerter quand la page est fermée
push-hint = Pour votre tour, l’arrivée d’un adversaire, un défi, le temps qui manque et la fin d’une partie.
push-hintFor = Pour les parties de { $name }. Ici, chaque joueur choisit.
push-privacy = Les alertes passent, chiffrées, par le service de l’éditeur de votre navigateur.
push-offerWaiting = Une alerte quand votre adversaire prend place ?
push-offerChallenge = Une alerte quand on répond à votre défi ?
push-offerTurns = Une alerte à votre tour ?
push-offerDetail = Elle arrive même si vous fermez cette page.
push-accept = M’alerter
push-decline = Non
push-turningOn = Activation des alertes…
push-failed = Les alertes sont désactivées
push-inSettings = Vous pourrez les activer plus tard dans les réglages.
push-turnedOn = Les alertes sont activées. Vous pouvez fermer cette page.
push-obstacles-server = Ce serveur n’envoie pas d’alertes.
push-obstacles-insecure = Les alertes demandent HTTPS, et ce serveur est en simple HTTP.
push-obstacles-install = Sur iPhone ou iPad, seule l’application installée reçoit des alertes. Dans Safari, touchez Partager, puis Sur l’écran d’accueil.
push-obstacles-browser = Ce navigateur ne reçoit pas d’alertes. Ouvrez Tablée dans votre navigateur habituel.
push-obstacles-denied = Le navigateur n’a pas autorisé les alertes. Vous pouvez le faire dans ses réglages pour ce site.
push-obstacles-service = Le navigateur n’a pas pu joindre son service d’alertes. Il est peut-être désactivé dans ses réglages.

workshop = L’atelier

handicap-label = Handicap : qui aider ?
handicap-mark = Handicap
handicap-even = Personne. La partie est égale.
handicap-me = Moi
handicap-friend = Mon ami
handicap-robot = Le robot
handicap-steps =
    { $steps ->
        [one] { $steps } coup de pouce.
       *[other] { $steps } coups de pouce.
    }
handicap-value =
    { $steps ->
        [one] { $name } : { $steps } coup de pouce
       *[other] { $name } : { $steps } coups de pouce
    }

create-side = Vous jouez
create-random = Au hasard
create-randomDescription = Le sort choisit votre camp.
create-more = Plus d’options
create-submit = Créer le salon

waiting-inviteHeadline = Invitez un ami
waiting-joinHeadline = Une place vous attend
waiting-startsWhenFull = La partie commence dès que les deux places sont prises.
waiting-awaitedBy = { $name } vous attend. Votre camp : { $seat }.
waiting-freeSeat = Place libre
waiting-sit = S’asseoir et jouer
waiting-sitAs = S’asseoir : { $seat }
waiting-swap = Prendre plutôt celle-ci
waiting-stand = Quitter ma place
waiting-link = Lien d’invitation
waiting-share-label = Envoyer l’invitation
waiting-share-message = Viens jouer avec moi ! Ta place t’attend :
waiting-copy = Copier
waiting-copied = Copié
waiting-copyByHand = Le lien est sélectionné : il reste à le copier.
waiting-code = Code du salon
waiting-qr = Code QR du lien d’invitation
waiting-scan = Scannez-le avec un téléphone, ou tapez le code sur la page d’accueil.
waiting-typeCode = Il se tape sur la page d’accueil.
waiting-reach-computer = Ce lien ne marche que sur cet ordinateur.
waiting-reach-network = Ce lien ne marche que sur ce réseau, le même Wi-Fi par exemple.
waiting-reach-anywhere = Ce lien marche de partout.
waiting-toShare = Pour un ami qui est ailleurs, lancez le serveur ainsi :
waiting-tunnel-connecting = Un lien qui marche de partout arrive, et s’affichera ici.
waiting-tunnel-not_installed = Pour aller plus loin, le serveur a besoin de cloudflared. Installez-le, et le lien changera ici.
waiting-tunnel-unreachable = Le tunnel ne se connecte pas. Vérifiez l’accès du serveur à Internet. Il réessaie.
waiting-tunnel-stopped = Le tunnel s’est arrêté, et va redémarrer. Le journal du serveur dit pourquoi.
waiting-alone = Essayer seul : ouvrir un second onglet comme autre joueur

room-you = vous
room-away = hors ligne
room-present = en ligne
room-reconnecting = reconnexion
room-wins = Parties gagnées : { $count }
room-draws =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
room-turnIn = C’est à vous de jouer à { $game }.
room-watching = Dans le public :
room-yourTurn = À vous
room-resign = Abandonner
room-resignQuestion = Abandonner la partie ?
room-resignWarning = Votre adversaire gagne aussitôt. Vous pourrez demander une revanche.
room-twoInARow = Cela fait deux victoires de suite.
room-rematchWithStep = Revanche, avec un coup de pouce pour { $name }
room-stepOffered = { $name } propose une revanche, avec un coup de pouce pour { $helped }.
room-offerDraw = Proposer la nulle
room-drawOffered = Nulle proposée.
room-drawOfferedBy = Partie nulle ?
room-drawRefused = Pas de nulle : on continue.
room-accept = Accepter
room-decline = Refuser
room-withdraw = Retirer
room-opponentAbsent = Votre adversaire n’est pas à la table.
room-noResult = Sans résultat
room-opponentLeft = Votre adversaire a quitté la table.
room-claimIn = Victoire à réclamer dans { $time }.
room-claim = Réclamer la victoire
room-keepPlaying = Continuer à jouer
room-rematch = Revanche, camps inversés
room-acceptRematch = Accepter la revanche
room-rematchOffered = { $name } propose une revanche.
room-gameOffered = { $name } propose de passer à { $game }.
room-otherRematch = Autres façons de rejouer
room-moveTo = Passer à { $game }
room-replay = Revoir la partie
room-replays = Revoir les parties
room-gameNumber = Partie { $number }
room-rematchAsked = En attente de votre adversaire…
room-notArrived = pas encore là
room-awaited = { $name } n’a pas encore vu la partie.
room-clocksWait = La pendule attend.
room-understood = OK
room-noRematch = Pas de revanche pour l’instant.
room-formerPlayer = Ancien joueur
room-leftForGood = L’autre joueur est parti et a supprimé ses données.
room-nobodyToRematch = Il n’y a plus personne ici pour une revanche.
room-spectator = spectateur
room-hasLeft = n’est plus là, et peut revenir
room-seatFreed = Votre place a été libérée, ce que l’hôte peut faire avant la partie. Vous pouvez vous rasseoir.
room-notSentYet = pas encore envoyé
room-clockUnknown = Pendule, telle qu’elle était à la coupure

endings-resigned = { $name } a abandonné.
endings-agreed = Les joueurs ont convenu d’une partie nulle.
endings-out_of_time = { $name } a épuisé son temps.
endings-left = { $name } a quitté la partie.
endings-abandoned = La partie a été délaissée.
endings-awarded = Un organisateur a décidé du résultat.
endings-voided = Un organisateur a annulé la partie. Elle ne compte pour personne.

bot-play = Jouer contre l’ordi
bot-level = Niveau
bot-choose = Choisir le niveau et le camp
bot-chooseHint = Pour jouer contre l’ordinateur.
bot-start = Jouer
bot-add = Asseoir un robot
bot-tryLevel = Suivant : { $level }
bot-levels-easy = Facile
bot-levels-medium = Moyen
bot-levels-hard = Difficile
bot-names-easy = Robot (facile)
bot-names-medium = Robot (moyen)
bot-names-hard = Robot (difficile)

solo-resign = Abandonner
solo-resignQuestion = Abandonner la partie ?
solo-resignWarning = La partie s’arrête là. Vous pourrez en commencer une autre.
solo-again = Rejouer
solo-practise = Rejouer, hors classement

daily-leaderboard = Classement du jour
daily-noPeeking = On ne copie pas !
daily-whyPrivate = Quelqu’un joue ici le défi du jour. Sa partie s’ouvrira à tous à la fin de la journée. D’ici là, tentez votre chance !
daily-play = Jouer au { $game } du jour
daily-title = { $game } du jour
daily-place =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }re place sur { $players }
       *[other] { $rank }e place sur { $players }
    }
daily-medals = Le bronze à { $bronze }, l’argent à { $silver }, et l’or aux { $gold } du robot.
daily-rank = Rang
daily-player = Nom
daily-nobodyYet = Personne n’est encore classé. La première place est libre.
daily-nobody = Personne n’a été classé ce jour-là.
daily-today = Aujourd’hui
daily-backToToday = Revenir à aujourd’hui
daily-dayBefore = La veille
daily-dayAfter = Le lendemain
daily-next = Prochain défi dans { $time }
daily-playRanked = Jouer le défi du jour
daily-practise = Rejouer, hors classement
daily-playPast = Jouer ce jour, hors classement
daily-unfinished = Votre partie classée n’est pas terminée.
daily-resume = Reprendre ma partie classée
daily-record = Votre palmarès
daily-streak = Jours de suite
daily-daysPlayed = Jours joués
daily-bestDaily = Meilleur défi
daily-best = Meilleure partie
daily-ranked = Classée
daily-practice = Essai
daily-isRanked = C’est votre partie classée.
daily-isPractice = Cette partie est un essai : elle n’est pas classée.
daily-stoppedByHelp = Votre classement s’est arrêté à un indice, ou à une autre partie du même défi.
daily-stoppedAtMidnight = Sa journée est finie : ce que vous jouez maintenant n’est pas classé.
daily-yourRanked = Votre partie classée :
daily-listAs = Mon nom au classement
daily-save = Valider
daily-share = Copier mon résultat
daily-shared = Votre résultat, sans rien dévoiler
daily-copyByHand = Le texte est sélectionné : il reste à le copier.
daily-inARow =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-watchRobot = Voir la partie du robot
daily-wasWritten = Ce plateau est celui du jour.
daily-badDate = La date de ce lien est illisible. Une date s’écrit comme 2027-03-01.

missing-unknown_club = Club introuvable
missing-not_in_club = Réservé aux membres
missing-removed_from_club = Une autre table vous attend
missing-challenge_withdrawn = Pas cette fois
missing-socket_blocked = La partie ne peut pas se connecter
missing-unknown_room = Personne à cette table
missing-room_locked = La porte est fermée
missing-removed = D’autres tables vous attendent
missing-no_spectators = Une partie privée
missing-room_full = Salle comble
missing-unknown_rules = Une partie d’une autre version
missing-page = Rien sur cette table
missing-home = Retour aux jeux

oneDevice-start = À deux sur un appareil
oneDevice-hint = Un duel, chacun son tour sur cet écran.
oneDevice-curtainHint = Un rideau tombe entre les tours.
oneDevice-player = Joueur { $number }
oneDevice-pass = Passez l’appareil à { $name }.
oneDevice-swap = Échanger les camps
oneDevice-saving = Envoi du tour…
oneDevice-lookAway = Personne d’autre ne doit regarder.
oneDevice-lift = Je suis { $name }

club-clubs = Clubs
club-pitch = Une soirée en famille, en classe ou en club : un lien, des rondes, un classement.
club-start = Fonder un club
club-startHint = Vous l’organiserez, et vous recevrez un lien à faire circuler.
club-name = Nom du club
club-create = Créer le club
club-invited = Ce club vous invite. Un nom suffit.
club-join = Rejoindre le club
club-back = Retour au club
club-reconnecting = Reconnexion… Cette page n’est peut-être plus à jour.
club-headcount =
    { $members ->
        [one] { $here } en ligne · { $members } membre
       *[other] { $here } en ligne · { $members } membres
    }
club-inviteFirst = Faites circuler le lien, ou affichez le projecteur sur un écran.
club-pairWhenReady = Quand tout le monde est là, lancez une ronde. Chacun est conduit à sa place.
club-waitHere = Restez ici : votre partie s’ouvrira au début de la ronde. Ou touchez un nom pour lancer un défi.
club-yourGameIsOn = Votre partie est en cours.
club-yourBye = Vous passez cette ronde, et elle vous rapporte un point.
club-toTable = Aller à ma table
club-invite = Inviter du monde
club-code = Code du club
club-shareMessage = Rejoins notre club de jeux :
club-isLocked = Le club est verrouillé : personne de nouveau ne peut entrer.
club-projector = Projecteur
club-tables = Tables
club-round = Ronde { $number }
club-won = { $name } a gagné
club-voided = Annulée
club-awarded = Décision d’un organisateur
club-friendly = Ne compte pas
club-bye = { $name } passe cette ronde.
club-result-title = Donner le résultat
club-result-of = Donner le résultat : { $pair }
club-result-wins = { $name } gagne
club-result-draw = Partie nulle
club-result-void = Annulée : elle ne compte pour personne
club-result-stops = La partie s’arrête aussitôt. Vous pourrez changer le résultat.
club-result-replaces = La table, la partie à revoir et le classement montreront tous ce résultat.
club-evenings = Soirées
club-whichEvening = Soirée
club-noEvenings = Aucune soirée n’a encore été jouée.
club-projectorLink-about = Ouvrez ce lien sur le grand écran. Il montre le code du club, les plateaux et le classement, sans rejoindre le club.
club-projectorLink-label = Lien du projecteur
club-projectorLink-open = L’ouvrir ici
club-projectorLink-revoke = Révoquer le lien
club-projectorLink-revokeQuestion = Révoquer le lien du projecteur ?
club-projectorLink-revokeWarning = Tous les écrans qui s’en servent s’éteignent. Vous pourrez en créer un autre.
club-pair = Lancer la ronde suivante
club-pairThem =
    { $count ->
        [one] Apparier { $count } joueur
       *[other] Apparier { $count } joueurs
    }
club-whoPlays = Qui joue : { $count } sur { $members }
club-stillPlaying = joue encore
club-busy = { $name } (joue encore)
club-notPlaying = ne joue pas
club-leftOut =
    { $count ->
        [one] { $count } membre joue encore, et n’en sera pas.
       *[other] { $count } membres jouent encore, et n’en seront pas.
    }
club-oddOneOut = Pour qui reste sans adversaire
club-aBye = Une pause, qui vaut un point
club-seatTwo = Former une table
club-seatThem = Les asseoir
club-places-0 = Joue en premier
club-places-1 = Joue en second
club-challenge = Défier { $name }
club-challengeThem = Lancer un défi
club-sendChallenge = Envoyer le défi
club-standings = Classement
club-period = Période
club-evening = Ce soir
club-lastEvening = Dernière soirée
club-allTime = Général
club-columns-points = Points
club-columns-wins = Victoires
club-columns-draws = Nulles
club-columns-losses = Défaites
club-columns-byes = Pauses
club-columns-tieBreak = Points des adversaires
club-initials-points = Pts
club-initials-wins = V
club-initials-draws = N
club-initials-losses = D
club-initials-byes = P
club-initials-tieBreak = Adv
club-scoring = Une victoire (V) ou une pause (P) vaut un point, une nulle (N) un demi.
club-tieBreak = À égalité, passe devant qui a eu les adversaires ayant le plus de points (Adv).
club-download = Télécharger en CSV
club-organiser = organise
club-shownName = Nom dans ce club
club-plays-name = Joue les rondes
club-plays-hint = Reçoit un adversaire, et figure au classement.
club-isOrganiser-name = Organisateur
club-isOrganiser-hint = Lance les rondes, gère ou supprime le club.
club-remove = Retirer du club
club-removeQuestion = Retirer { $name } ?
club-removeWarning = Ce joueur ne pourra pas revenir. Ses résultats restent dans les soirées qu’il a jouées.
club-leave = Quitter le club
club-leaveQuestion = Quitter ce club ?
club-leaveWarning = Vous y abandonnez toute partie en cours. Vos résultats restent, et comptent de nouveau si vous revenez.
club-settings = Réglages du club
club-locked-name = Verrouiller le club
club-locked-hint = Personne de nouveau n’entre, même avec le lien.
club-chat-name = Autoriser la discussion
club-chat-hint = Aux tables du club.
club-challengesCount-name = Les défis comptent
club-challengesCount-hint = Désormais, les parties que les membres lancent eux-mêmes rapportent aussi des points.
club-voidGames-name = Annuler les parties en cours ({ $count })
club-voidGames-hint = Elles ne comptent pour personne, et les défis sans réponse sont retirés.
club-endEvening-label = Terminer la soirée
club-endEvening-question = Terminer cette soirée ?
club-endEvening-warning = La prochaine ronde ouvre une nouvelle soirée. Celle-ci reste dans Soirées.
club-deleteClub-label = Supprimer le club
club-deleteClub-question = Supprimer ce club ?
club-deleteClub-warning = Son lien, ses membres et son classement sont effacés pour de bon.
club-dailies = Défis du jour
club-day = Jour
club-week = Semaine
club-days = Jours
club-weekOf = Semaine du { $date }
club-earlier = Avant
club-later = Après
club-nobodyPlayed = Personne n’a été classé.

houseRule = Notre choix :

chat-phrases-hello = Bonjour !
chat-phrases-good_luck = Bonne chance !
chat-phrases-well_played = Bien joué !
chat-phrases-oops = Oups !
chat-phrases-one_moment = Un instant…
chat-phrases-thanks = Merci !
chat-phrases-good_game = Belle partie !
chat-chat = Discussion
chat-unread = Discussion, { $count } à lire
chat-message = Message
chat-send = Envoyer
chat-mute = Couper la discussion
chat-muted = Discussion coupée : les messages des autres sont masqués.
chat-empty = Personne n’a encore rien dit.

clock-clock = Pendule
clock-all = Toutes les pendules
clock-none = Sans pendule
clock-days =
    { $count ->
        [one] { $count } jour par tour
       *[other] { $count } jours par tour
    }
clock-day = j
clock-hour = h
clock-minutes = { $minutes } min + { $increment } s par tour
clock-seconds = { $seconds } s + { $increment } s par tour

host-configure = Changer de jeu ou d’options
host-game = Jeu
host-freeSeat = Libérer cette place
host-access = Qui peut entrer
host-locked-name = Verrouiller le salon
host-locked-hint = Plus personne n’entre, même avec le lien.
host-spectators-name = Accepter le public
host-spectators-hint = On peut regarder la partie sans y jouer.
host-listed-name = Afficher parmi les tables ouvertes
host-listed-hint = Tout visiteur de ce serveur peut prendre une place libre.
host-remove = Exclure
host-removeQuestion = Exclure cette personne ?
host-removeWarning = { $name } ne pourra pas revenir, et le salon sera verrouillé.
host-keyTitle = Ce serveur a une clé
host-key = Clé du serveur
host-keyHint = Elle ne sert qu’à créer un salon. Demandez-la à la personne qui gère le serveur : ce navigateur la retiendra.
host-wrongKey = Ce n’est pas la bonne clé.
host-proceed = Continuer

replay-title = Revoir une partie enregistrée
replay-replayOf = Revoir { $game }
replay-unavailable = Impossible de revoir cette partie
replay-room = Salon
replay-wrongMove = Le coup { $move } ne suit pas les règles.
replay-tooLarge = Ce fichier est trop gros pour être une partie de Tablée.
replay-toRoom = Aller au salon
replay-choose = Choisir un fichier
replay-orDrop = Vous pouvez aussi le déposer sur cette page.
replay-dropNow = Déposez le fichier pour revoir la partie
replay-whereFrom = Pour enregistrer une partie, revoyez-la et appuyez sur Partager.
replay-share = Partager
replay-shareTitle = Partager cette partie
replay-link = Lien vers cette partie
replay-download = Télécharger la partie
replay-fileHint = Un petit fichier JSON que tout serveur Tablée sait rejouer, même le salon disparu.
replay-position = Position dans la partie
replay-step = Étape { $step } sur { $last }
replay-speed = Vitesse
replay-keys = Flèches : pas à pas. Espace : lecture. Début et Fin : sauter.
replay-controls-first = Au début
replay-controls-previous = Reculer
replay-controls-play = Lecture
replay-controls-pause = Pause
replay-controls-next = Avancer
replay-controls-last = À la fin

review-short = Analyse
review-working = Analyse de la partie…
review-side = Vu par
review-chance = { $side } : { $chance } de chances de gagner.
review-heading = Manche { $round } : −{ $cost } de chances.
review-faultless = Aucun tour ne ressort.
review-marked = Les tours marqués ont coûté le plus.
review-strongReply = Le coup était bon, mais la réponse était forte.
review-next = Tour clé suivant
review-played = Coup joué
review-better = Meilleur coup
review-tryAgain = Rejouer d’ici

players-title = Joueurs de cet appareil
players-why = Chaque joueur a son nom, ses parties et ses résultats.
players-switch = Changer de joueur
players-add = Ajouter un joueur
players-notMe = Pas { $name } ?
players-newName = Nom du nouveau joueur
players-remove = Retirer
players-removeNamed = Retirer { $name }
players-removeQuestion = Retirer de cet appareil ?
players-removeWarning = Cet appareil oublie les leçons et les notes de { $name }. Rien n’est supprimé du serveur, mais si aucun autre appareil ne joue sous ce nom, ses parties seront à jamais inaccessibles.
players-dormant =
    { $count ->
        [one] { $count } joueur n’est plus lié. Cet appareil continue d’essayer.
       *[other] { $count } joueurs ne sont plus liés. Cet appareil continue d’essayer.
    }
players-removeDormant = Retirer ceux qui ne sont plus liés
players-removeDormantWarning = Si le serveur les reconnaît un jour, ils ne reviendront pas ici.
players-unlinked-title = Cet appareil n’est plus lié
players-unlinked-why = Votre joueur a été délié ou supprimé sur un autre appareil, ou le serveur ne trouve plus ses données. S’il les retrouve, vos parties reviennent d’elles-mêmes.
players-unlinked-startingAnew = Lancer une partie maintenant crée un nouveau joueur.
players-unlinked-continue = Continuer comme nouveau joueur
players-nothingKept-title = Ce navigateur ne peut pas se souvenir de vous
players-nothingKept-detail = Si vous fermez ou rechargez cette page, vous perdez votre place. Avant de vous asseoir, autorisez les cookies pour ce site, ou ouvrez le lien dans votre navigateur habituel.

seatQuestion-question = L’une de ces places est à vous ?
seatQuestion-iAm = Je suis { $name }
seatQuestion-justWatching = Non, je ne fais que regarder
seatQuestion-watchAs = Regarder sous mon nom
seatQuestion-haveSeat = J’ai une place dans cette partie

linking-title = Lier un appareil
linking-give = Jouer comme { $name } sur un autre appareil
linking-whyLink = Un lien privé y emporte votre nom et vos parties. Il ne sert qu’une fois, dans les 24 heures.
linking-make = Créer un lien privé
linking-link = Lien privé
linking-code = Son code
linking-qr = Code QR du lien privé
linking-keepSecret = Ouvrez-le sur votre autre appareil. Ne le montrez à personne : on jouerait en votre nom.
linking-ended = Ce lien a servi ou a été révoqué, et ne fait plus entrer personne. Vos appareils sont dans les réglages.
linking-take = Retrouver vos parties sur celui-ci
linking-whereFrom = Là où vous jouez déjà, choisissez « Lier un appareil » dans le menu, et créez un lien privé.
linking-codeOrLink = Son code, ou le lien
linking-whichBrowser = Le lien venait d’une messagerie ? Touchez-le de nouveau : elle a peut-être son propre navigateur.
linking-allLost = Plus d’appareil, ou l’adresse a changé ? La personne qui gère le serveur peut vous créer un lien, avec « tablee link ».
linking-offer = Ce lien permet à cet appareil de jouer comme { $name }, dans toutes ses parties.
linking-bothStay = { $name } reste ici aussi, et le menu passe de l’un à l’autre.
linking-onlyYours = Ne continuez que si c’est vous. Ses autres appareils verront tout ce que vous voyez en jeu.
linking-alreadyHere = { $name } est déjà sur cet appareil, qui n’a donc pas besoin de lien.
linking-playAs = Jouer comme { $name }
linking-otherCode = Utiliser un autre lien

settingsPage-you = Vous
settingsPage-nameSaved = Votre nom est enregistré.
settingsPage-browser = Dans ce navigateur
settingsPage-language = Langue
settingsPage-theme = Apparence
settingsPage-themes-system = Système
settingsPage-themes-light = Claire
settingsPage-themes-dark = Sombre
settingsPage-whenYourTurn = Quand c’est à vous
settingsPage-sound-name = Jouer un son
settingsPage-sound-hint = Deux notes douces, et les bruits de la table.
settingsPage-notify = Afficher une notification
settingsPage-notifyHints-usual = Quand la partie est ouverte dans un onglet que vous ne regardez pas.
settingsPage-notifyHints-blocked = Le navigateur ne les a pas autorisées. Vous pouvez le faire dans ses réglages pour ce site.
settingsPage-notifyHints-impossible = Ce navigateur ne peut pas en afficher ici : il faut HTTPS et, sur iPhone, l’application installée.
settingsPage-devices = Vos appareils
settingsPage-noAccount = Il n’y a pas de compte : vos appareils sont vos clés. Avec deux, en perdre un ne coûte rien.
settingsPage-someDevice = Un appareil ou un programme
settingsPage-thisDevice = Cet appareil
settingsPage-seen = Dernière visite : { $when }
settingsPage-notSeen = Pas de visite récente
settingsPage-unusedLink = Lien privé inutilisé
settingsPage-lapsesIn = Expire d’ici { $hours } h
settingsPage-removeQuestion = Retirer « { $name } » ?
settingsPage-removeWarning = Il ne jouera plus en votre nom. Vos parties restent sur vos autres appareils.
settingsPage-revokeWarning = Il ne fera entrer personne.
settingsPage-data = Vos données
settingsPage-whatIsKept = Le serveur garde votre nom, vos parties, vos messages et vos résultats du jour.
settingsPage-inBackups =
    { $days ->
        [one] Ce que vous supprimez reste un temps dans ses sauvegardes, qui couvrent son dernier jour d’activité.
       *[other] Ce que vous supprimez reste un temps dans ses sauvegardes, qui couvrent ses { $days } derniers jours d’activité.
    }
settingsPage-inOwnBackups = La personne qui gère le serveur peut garder des sauvegardes, où les données supprimées restent.
settingsPage-erase = Supprimer mes données
settingsPage-eraseQuestion = Supprimer les données de { $name } ?
settingsPage-eraseWarning = Votre nom, vos messages et vos résultats sont effacés pour de bon, sur tous vos appareils, et vous abandonnez vos parties en cours. Vos adversaires gardent les coups, sans votre nom.
settingsPage-othersKeep = Les autres joueurs de cet appareil ne perdent rien.
settingsPage-nothingToErase = Cet appareil n’est lié à aucun joueur : il n’a rien à supprimer.
settingsPage-erased = Vos données ont été supprimées.

tooOld-0 = Ce navigateur est trop ancien
tooOld-1 = Il faut au moins Safari 15.4 (iOS 15.4 sur iPhone ou iPad), Chrome 108, Edge 108 ou Firefox 121 pour jouer à Tablée.
tooOld-2 = Mettez à jour cet appareil ou son navigateur, ou ouvrez le même lien sur un autre.
