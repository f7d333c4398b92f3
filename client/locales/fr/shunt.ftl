summary-title = Shunt
summary-blurb = Retournez des wagons, alignez-en trois d’une couleur et expédiez-les avant que la voie déborde.
summary-starts-free = Partie libre
summary-daily-today = Triage du jour
summary-daily-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
summary-daily-column = Points
summary-daily-rule = Le même triage pour tous. Votre première partie du jour est classée, sur son score après 100 actions.
summary-daily-unlisted = Cette partie ne figure pas au classement.

colours-red = rouge
colours-blue = bleu
colours-green = vert
colours-violet = violet

goldColours-red = rouge doré
goldColours-blue = bleu doré
goldColours-green = vert doré
goldColours-violet = violet doré

track = Le train, depuis la locomotive
freePlace = place libre
readyFlag = Prêt
score = Score
line = Ligne { $line }
toNextLine =
    { $wagons ->
        [one] encore { $wagons } wagon
       *[other] encore { $wagons } wagons
    }
dailyScore = Score du jour { $score }
actionsLeft =
    { $count ->
        [0] définitif
        [one] encore { $count } action
       *[other] encore { $count } actions
    }
arrivals = Prochaines arrivées
room =
    { $count ->
        [0] Voie pleine
        [one] Encore { $count } place
       *[other] Encore { $count } places
    }
depot = Au dépôt
howToScore = Trois voisins d’une couleur partent et marquent. Sinon, un wagon arrive.
emptyTrack = Voie vide
goldFactor = or
chainFactor = chaîne
call = Appeler un wagon
uncouple = Dételer
uncouplesLeft =
    { $count ->
        [0] épuisé
       *[other] encore { $count }
    }
finish = Terminer
finishQuestion = Terminer la partie ?
finishWarning = La partie s’arrête là, et vous gardez vos { $score } points.
keys = Les flèches choisissent, Entrée joue, U dételle.

prompt-shunt = Choisissez un wagon : le train s’inverse jusqu’à lui.
prompt-uncouple = Choisissez le wagon à retirer du train.
prompt-lone = Un wagon seul ne se manœuvre pas. Appelez le suivant.
prompt-first = Un seul wagon ne s’inverse pas. Visez plus loin.
prompt-ready = Un bloc est prêt : il part au prochain coup s’il reste entier.
prompt-lastChance = Dernière chance ! Expédiez un bloc, ou c’est fini.
prompt-replaying = Une partie de { $name }.
prompt-watching = Vous regardez ce triage.
prompt-reverse = Inverser { $count } wagons.
prompt-couple = Nouvel attelage : { $one } et { $other }.
prompt-remove = Dételer ce wagon : { $wagon }.

events-shunted = { $count } wagons inversés.
events-uncoupled = Dételé : { $wagon }.
events-shipped = { $count } wagons expédiés
events-arrived = Arrivé : { $wagon }.
events-train = Train : { $wagons }.

comparison-isBest = C’est votre meilleure partie.
comparison-best = Votre record est de { $score }.
comparison-robot = Sur ce triage, le robot marque { $score } points en { $actions } actions.
comparison-byThen = Vous en aviez alors { $score }.

ending-dailyOver = C’était la dernière action qui compte
ending-playOn = Continuer, hors classement
ending-reasons-track_full = La voie est pleine
ending-reasons-finished = Terminus
ending-reasons-last_action = Le triage ferme pour la nuit
ending-points = { $score } points
ending-shipped = Expédiés
ending-chain = Chaîne
ending-line = Ligne
ending-actions = Actions

target-title = Objectif du jour
target-medals-0 = Bronze
target-medals-1 = Argent
target-medals-2 = Or
target-won = gagné
target-next = { $medal } à { $score }
target-you = Vous
target-bot = Robot
target-ahead = Vous avez égalé le robot, qui n’en voyait pas plus que vous.
target-stoppedEarly = Vous avez joué { $played } des { $ranked } actions qui comptent.
target-fellBehind = Vous avez surtout décroché aux actions { $from } à { $to } : { $own } points, contre { $bot } au robot.

rulebook-goal = Alignez des wagons de même couleur pour les expédier, avant que la voie soit pleine.
rulebook-chapters-shunt-title = Manœuvrer
rulebook-chapters-shunt-text = Choisissez un wagon, sauf le premier. De la locomotive à ce wagon, tout revient dans l’ordre inverse.
rulebook-chapters-shunt-house = On ne revient pas en arrière. Avec un seul wagon, appelez le suivant.
rulebook-chapters-ship-title = Expédier
rulebook-chapters-ship-text = Trois wagons ou plus de même couleur à la suite partent en bloc. Le train se resserre, ce qui peut former un autre bloc : une chaîne.
rulebook-chapters-ship-house = Le bloc le plus proche de la locomotive part le premier.
rulebook-chapters-arrive-title = Les arrivées
rulebook-chapters-arrive-text = Si une manœuvre n’expédie rien, un wagon arrive en queue. La voie en contient 14 : faute de place, la partie est finie.
rulebook-chapters-arrive-house = Une arrivée ne part jamais seule. Si elle aligne trois wagons, ils partent au coup suivant, sauf si vous les séparez.
rulebook-chapters-uncouple-title = Dételer
rulebook-chapters-uncouple-text = Trois fois par partie, vous pouvez retirer un wagon.
rulebook-chapters-uncouple-house = Vous pouvez aussi terminer à tout moment, en gardant votre score.
rulebook-chapters-score-title = Le score
rulebook-chapters-score-text = Trois wagons valent 60, quatre 120, cinq 200. Chaque wagon doré double le tout, jusqu’à trois fois. Multipliez ensuite par le rang dans la chaîne et par la Ligne. Une voie vide rapporte 1 200, plus 300 par Ligne, et quatre nouveaux wagons.
rulebook-chapters-score-house = Vous montez d’une Ligne tous les 15 wagons expédiés.
rulebook-chapters-coupling-title = Astuce : une paire en tête
rulebook-chapters-coupling-text = Une manœuvre ne crée qu’un attelage : le premier wagon rejoint celui qui suit votre choix. Gardez donc une paire en tête, et choisissez le wagon juste avant un troisième de sa couleur.
rulebook-chapters-blocks-title = Astuce : les longs blocs et l’or
rulebook-chapters-blocks-text = Ce sont eux qui paient. Deux paires réunies valent deux blocs de trois, et chaque wagon doré double le tout. La médaille d’or du jour est le score d’un robot qui n’en voit pas plus que vous.
rulebook-credits = Ce jeu suit les règles publiées de Shunt, dont la conception revient à son auteur.
