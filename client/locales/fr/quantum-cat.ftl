summary-title = Quantum Cat
summary-blurb = Un chat invisible traque quatre souris affamées dans un labyrinthe qui tourne.
summary-more = Apprendre, et plus
summary-learn = Apprendre à jouer
summary-learnHint = Une première partie guidée, côté souris.
summary-guided = Partie guidée
summary-learnCat = Apprendre à jouer le chat
summary-learnCatHint = Une première partie guidée, dans l’autre camp.
summary-kitten = Chaton
summary-kittenHint = Une partie courte et simple, pour la première d’un enfant.
summary-houseRules = Règles maison
summary-workshopHint = Changez les nombres et les tuiles.
summary-errors-closed_tile = Une tuile interdit au chat une partie du labyrinthe.
summary-keepBoard-label = Revanche dans le même labyrinthe
summary-keepBoard-offered = { $name } propose une revanche dans le même labyrinthe.

sides-cat-name = Le chat
sides-cat-description = Rôdez sans être vu et croquez toutes les souris.
sides-mice-name = Les souris
sides-mice-description = Mangez tous les fromages en devinant où est le chat.

goal = Le chat doit croquer toutes les souris ; les souris, manger les { $cheeses } fromages.
variantsTitle = Variantes

variants-schroedinger-name = Souris de Schrödinger
variants-schroedinger-description = Une souris de plus dans une boîte. Vivante ou non ?
variants-tunnelling-name = Effet tunnel
variants-tunnelling-description = Certains murs sont des barrières que le chat traverse.

byHand-name = Mise en place à la main
byHand-description = Vous posez les souris et les fromages à tour de rôle.

cloudOption-name = Le nuage
cloudOption-description = Montre où le chat peut être. Sans lui, les souris ont un crayon.
cloudOption-off = Sans nuage

house-legend = Règles
house-usual = Habituelles
house-kitten = Chaton
house-kittenHint = Cinq minutes environ, sans pouvoirs ni rotations. Le chat se montre de temps en temps.
house-own = Règles maison
house-ownHint = Faites à l’atelier.
house-helped-cat =
    { $steps ->
        [one] Le chat a { $steps } coup de pouce.
       *[other] Le chat a { $steps } coups de pouce.
    }
house-helped-mice =
    { $steps ->
        [one] Les souris ont { $steps } coup de pouce.
       *[other] Les souris ont { $steps } coups de pouce.
    }
house-cheeses = Il faut { $count } fromages aux souris, et non { $usual }.
house-mice = Il y a { $count } souris, et non { $usual }.
house-points = Les souris ont { $count } points par tour, et non { $usual }.
house-tokens = Le chat joue avec { $tokens }, et non { $usual }.
house-bonus = La deuxième souris rapporte le { $paws }.
house-noBonus = La deuxième souris ne rapporte aucun jeton.
house-price =
    { $price ->
        [one] « { $power } » coûte { $price } fromage.
       *[other] « { $power } » coûte { $price } fromages.
    }
house-noPower = Le pouvoir « { $power } » n’existe pas.
house-noPowers = Le fromage n’achète aucun pouvoir.
house-noRotations = Les tuiles ne tournent pas.
house-seenEvery = Le chat se montre toutes les { $rounds } manches, quand les souris ont joué.
house-quietRounds = { $rounds } manches sans rien manger font partie nulle.
house-ownTiles = Les tuiles sont faites maison.

workshop-fields-name = Nom de ces règles
workshop-fields-paws = Les jetons du chat
workshop-fields-bonus_paw = Jeton gagné à la deuxième souris
workshop-fields-mice = Souris
workshop-fields-points = Points des souris par tour
workshop-fields-cheeses = Fromages
workshop-fields-dig = Prix de Creuser
workshop-fields-force = Prix de Forcer
workshop-fields-reveal = Prix de Révéler
workshop-fields-rotations = Rotations
workshop-fields-seen_every = Manches entre deux apparitions
workshop-fields-quiet_rounds = Manches calmes avant la nulle
workshop-asUsual = C’est le jeu habituel, pour l’instant. Changez un nombre ou une tuile.
workshop-invite = Inviter un ami
workshop-numbers = Les nombres
workshop-none = Aucun
workshop-never = Jamais
workshop-rotationsHint = Chaque camp peut tourner une tuile, pour un point.
workshop-tiles = Les tuiles
workshop-tilesHint = Choisissez une tuile. Touchez un point pour changer ce bord : un mur, un trou, une barrière, ou rien.
workshop-tile = Tuile { $number }
workshop-edge = Ligne { $row }, colonne { $column }, { $face } : { $kind }
workshop-kinds-open = ouvert
workshop-kinds-wall = mur
workshop-kinds-hole = trou
workshop-kinds-barrier = barrière
workshop-clearTile = Vider cette tuile
workshop-usualTile = Remettre la nôtre
workshop-balance = L’équilibre
workshop-balanceHint = Des robots jouent ces règles jusqu’à 400 fois.
workshop-test = Tester l’équilibre
workshop-verdicts-cat = Ces règles favorisent le chat.
workshop-verdicts-mice = Ces règles favorisent les souris.
workshop-verdicts-even = Aucun camp n’est nettement devant.
workshop-tally = Parties jouées : { $games }. Le chat en a gagné { $cat } et les souris { $mice }. Nulles : { $draws }.
workshop-sureness = Nulles à part, la vraie part du chat est très probablement entre { $low } et { $high }.
workshop-length = Une partie dure environ { $rounds } manches.
workshop-link = Lien vers ces règles
workshop-reset = Revenir au jeu habituel
workshop-resetWarning = Vos nombres et vos tuiles seront oubliés. Copiez d’abord leur lien pour les garder.
workshop-damagedLink = Ce lien est abîmé ou coupé : ses règles ne sont pas affichées. Redemandez-le.
workshop-closedTile = La tuile { $number } interdit au chat une partie du labyrinthe. Ouvrez l’un de ses murs.
workshop-damagedTile = La tuile { $number } est illisible. Redessinez-la.
workshop-badTokens = Il faut au chat de 1 à { $most } jetons.
workshop-badName = Un nom est un texte simple, de { $longest } caractères au plus.
workshop-badField = « { $field } » ne peut pas prendre cette valeur. Choisissez-en une autre.

tools-odds = Risques
tools-pencil = Crayon
tools-sound = Son
tools-coach = Guide
tools-legend = Légende
tools-log = Journal

reasons-bad_luck = Pas de chance. Le coup était bon : le risque de perdre une souris n’était que de { $risk }.
reasons-cornered = Coincées. Le risque de perdre une souris était de { $risk }, et aucun coup ne faisait mieux.
reasons-risk = Trop risqué : { $played } de risque de perdre une souris, contre { $better } avec le meilleur coup.
reasons-missed_cheese = Un fromage oublié : le meilleur coup en mange un de plus.
reasons-long_way = Un détour : le meilleur coup rapproche les souris de leurs fromages.
reasons-missed_meal = Une souris était à portée, et s’en est tirée.
reasons-spent_token = Le meilleur coup garde un jeton plus fort pour bondir.
reasons-open_way = Le meilleur coup allonge le chemin des souris vers les fromages.
reasons-poor_ambush = Le meilleur coup poste Milton plus près de là où les souris doivent passer.

mazeField = Numéro du labyrinthe (facultatif)
mazePlaceholder = Un nouveau labyrinthe
badMaze = Tapez un nombre entier de 0 à { $last }, ou laissez vide.
maze = Labyrinthe { $number }

tiles-nw = La tuile nord-ouest
tiles-n = La tuile nord
tiles-ne = La tuile nord-est
tiles-w = La tuile ouest
tiles-centre = La tuile centrale
tiles-e = La tuile est
tiles-sw = La tuile sud-ouest
tiles-s = La tuile sud
tiles-se = La tuile sud-est

faces-n = au nord
faces-e = à l’est
faces-s = au sud
faces-w = à l’ouest

ways-clockwise = Sens horaire
ways-anticlockwise = Sens antihoraire

points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
drawIn =
    { $rounds ->
        [one] Nulle dans { $rounds } manche si rien n’est mangé
       *[other] Nulle dans { $rounds } manches si rien n’est mangé
    }
cheeseScore = Fromages mangés : { $eaten } sur { $all }.
miceScore =
    { $count ->
        [0] Souris croquées : aucune
       *[other] Souris croquées : { $names }
    }
bank = Fromages à dépenser : { $count }.
price = Prix en fromages : { $count }.

tokens-name = Jeton patte { $paws }
tokens-faceDown = Jeton patte { $paws }, retourné
tokens-forced = Jeton patte { $paws }, imposé par les souris

powers-dig-name = Creuser
powers-dig-effect = Percer un trou dans un mur.
powers-dig-prompt = Choisissez le mur marqué à percer.
powers-force-name = Forcer
powers-force-effect = Imposer son jeton au chat.
powers-force-prompt = Choisissez le jeton que le chat devra parcourir.
powers-reveal-name = Révéler
powers-reveal-effect = Voir où est le chat.
powers-reveal-prompt = Révéler le chat ? C’est sans retour.

obstacles-not_enough_cheese = Pas assez de fromage.
obstacles-not_mice_turn = Réservé aux souris, à leur tour.
obstacles-no_wall_to_dig = Aucun mur à percer près d’une souris.
obstacles-already_forced = Un jeton est déjà imposé.
obstacles-first_round = Milton ne mange pas à la première manche.
obstacles-forced_steps_left = Milton doit faire tous ses pas imposés avant de manger.

actions-rotate = Pivoter
actions-thenRotate = Y aller, puis faire pivoter une tuile
actions-confirm = Confirmer
actions-undo = Défaire
actions-powers = Pouvoirs
actions-pass = Passer
actions-endTurn = Fin du tour
actions-unused =
    { $count ->
        [one] { $count } point perdu
       *[other] { $count } points perdus
    }
actions-go = Y aller
actions-stay = Rester
actions-pounce = Bondir !
actions-bluff = Bluff
actions-spare = Épargner
actions-eat = Manger
actions-free = Ouvrir la boîte
actions-join = Venir ici aussi

prompts-yourTurn = À vous.
prompts-theirTurn = { $name } joue.
prompts-hide = Cachez Milton sur la tuile centrale, à l’insu des souris.
prompts-placeMouse = Posez une souris sur une tuile de coin libre.
prompts-placeCheese = Posez le fromage { $number } sur { $all } sur une case marquée.
prompts-aim = Touchez la case où va Milton. Chaque patte dit le jeton qu’il faut.
prompts-confirmToken = Confirmez un jeton. Les souris ne verront que son chiffre.
prompts-payToGoOn = Choisissez un jeton pour le trajet et la rotation.
prompts-pounce = Milton tient une souris.
prompts-catWalk = Touchez la case où va Milton, ou finissez votre tour.
prompts-forcedWalk = Jeton imposé par les souris : faites tous les pas.
prompts-micesWalk = Touchez un fromage ou une pastille : une souris y court.
prompts-mouseWalk = Touchez la case où va { $name }.
prompts-atRisk = Si { $name } reste là, son risque d’y passer est de { $risk }.
prompts-whichMouse = Quelle souris ?
prompts-end = Il ne reste aucun pas.
prompts-pickTile = Touchez une tuile pour la soulever.
prompts-turnTile = Tournez-la avec les flèches.
prompts-confirmRotation = Les marques montrent ce qui serait à portée.
prompts-payForRotation = Voici votre nouvelle portée. Confirmez avec un jeton.
prompts-pickPower = Dépensez du fromage pour un pouvoir. Il reste mangé.
prompts-pencil-lead = Crayon.
prompts-pencil-detail = Marquez ou gommez une case, puis reposez-le.
prompts-watching-hide = Milton cherche une cachette.
prompts-watching-place_mice = Les souris prennent leurs coins.
prompts-watching-place_cheese = Un fromage va être posé.
prompts-watching-cat_turn = Milton rôde, invisible…
prompts-watching-mice_turn = Les souris trottinent…
prompts-watching-over = La partie est terminée.

refusals-notYourTurn = Ce n’est pas votre tour.
refusals-noPoints = Il ne vous reste aucun point.
refusals-noPointToSpare = Ce trajet ne laisse aucun point pour pivoter.
refusals-forcedSteps = Un jeton imposé se dépense tout entier en pas.
refusals-nothingToUndo = Il n’y a rien à défaire.
refusals-outOfUndos = Vous avez utilisé toutes les annulations permises en un tour.
refusals-banned = Cela déferait la rotation de votre adversaire.
refusals-bolted = La tuile centrale est boulonnée.
refusals-noFurther = Elle ne tourne pas plus loin d’un seul coup.
refusals-notHere = Pas ici : choisissez une case marquée.
refusals-tooFar = C’est hors de portée.
refusals-resting = { $name } ne bouge plus ce tour-ci.

board-label = Le labyrinthe. Les flèches passent d’une case à l’autre.
board-cheese = fromage
board-box = boîte fermée
board-openBox = boîte ouverte
board-lastSeen = Milton a été vu ici à la manche { $round }
board-cloud = dans le nuage
board-thickCloud = au cœur du nuage
board-pencil = marque au crayon
board-trail = sur la piste du chat
board-risk = risque de { $risk }
board-withToken = avec le { $paws }
board-dig = Creuser en { $cell }, { $face }
board-taps-place = poser ici
board-taps-move = aller ici
board-taps-meal = aller ici et manger
board-taps-eat = manger
board-taps-select = prendre ou reposer
board-taps-reach = serait à portée
board-closestCall = frôlement
board-edges-wall = mur { $face }
board-edges-hole = trou { $face }
board-edges-barrier = barrière { $face }
board-edges-holedBarrier = barrière percée { $face }

legend-cloud-name = Nuage
legend-cloud-meaning = Milton y est, sans doute là où il brille.
legend-lastSeen-name = Aperçu
legend-lastSeen-meaning = Il était ici à cette manche.
legend-wall-name = Mur
legend-wall-meaning = Nul ne passe.
legend-hole-name = Trou
legend-hole-meaning = Les souris passent, pas Milton.
legend-barrier-name = Barrière
legend-barrier-meaning = Seul Milton passe, pour 2 points.
legend-turned-name = Rotation
legend-turned-meaning = Cette tuile vient de tourner.
legend-risk1-name = Risque faible
legend-risk1-meaning = Une souris y est croquée 1 fois sur 10.
legend-risk2-name = Risque moyen
legend-risk2-meaning = Elle est croquée 1 fois sur 3.
legend-risk3-name = Risque fort
legend-risk3-meaning = Elle est croquée le plus souvent.
legend-pencil-name = Crayon
legend-pencil-meaning = C’est votre supposition.
legend-trail-name = Piste
legend-trail-meaning = Milton est vraiment passé par là.
legend-closestCall-name = Frôlement
legend-closestCall-meaning = Une souris l’a échappé belle.

log-empty = Rien ne s’est encore passé.
log-setUp = Mise en place.
log-round = Manche { $round }.

news-token =
    { $tiles ->
        [0] Le chat a joué un { $paws }.
        [one] Le chat a joué un { $paws } et tourné une tuile.
       *[other] Le chat a joué un { $paws } et tourné { $tiles } tuiles.
    }
news-caught = Il a croqué une souris !
news-nobodyCaught = Il n’a rien croqué.
news-turned =
    { $count ->
        [one] Une tuile a tourné.
       *[other] { $count } tuiles ont tourné.
    }
news-ate =
    { $count ->
        [one] Les souris ont mangé un fromage.
       *[other] Les souris ont mangé { $count } fromages.
    }
news-moved = Les souris ont bougé.
news-dug = Les souris ont creusé.
news-revealed = Milton est révélé !

events-hid = Milton s’est caché sur la tuile centrale.
events-hidOn = Milton s’est caché en { $cell }.
events-mousePlaced = { $name } part de { $cell }.
events-cheesePlaced = Du fromage en { $cells }.
events-token = Milton a joué le { $paws }.
events-forcedToken = Milton a dû jouer le { $paws }.
events-moved = { $name } a filé de { $from } à { $to }.
events-mouseEaten = Milton a croqué { $name } en { $cell } !
events-cheeseEaten = { $name } a mangé le fromage en { $cell }.
events-pawGained = Milton gagne un jeton.
events-dug = Les souris ont creusé en { $cell }, { $face }.
events-forced = Les souris ont imposé le { $paws }.
events-revealed = Milton est révélé en { $cell } !
events-freedAlive = { $name } a ouvert la boîte : une souris de plus, vivante !
events-freedDead = { $name } a ouvert la boîte : sa souris était déjà croquée.
events-passed = Les souris n’ont pas bougé.
events-rotated-clockwise = { $tile } a tourné en sens horaire.
events-rotated-anticlockwise = { $tile } a tourné en sens antihoraire.

ending-youWin = Vous gagnez !
ending-wins = { $name } gagne
ending-draw = Partie nulle
ending-reasons-mice_eaten = Il ne reste aucune souris dans le labyrinthe.
ending-reasons-cheese_eaten = Les souris ont mangé tous les fromages.
ending-nothingEaten = Rien n’a été mangé en { $rounds } manches.
ending-catWas = Milton était en { $cell }.
ending-closestCall =
    { $steps ->
        [0] Frôlement : { $name } était sur la case de Milton à la manche { $round } !
       *[other] Frôlement : { $name } était à { $steps } pas de Milton à la manche { $round }.
    }

nextTip = Compris

tips-welcome = Vous êtes les souris ! Touchez un fromage ou une pastille. Chaque pas coûte un de vos points.
tips-endTurn = Plus de pas. Appuyez sur Fin du tour, et Milton va rôder.
tips-caught = Aïe ! Mais vous savez où est Milton. Une seule souris suffit pour gagner.
tips-cloud = Milton se cache dans le nuage violet, sans doute là où il brille. Gare à vous !
tips-risk = Une souris marquée « ! » est en danger. Touchez-la : les ronds verts sont sûrs.
tips-eat = Un fromage cerclé d’or est à portée. Touchez-le pour aller le manger.
tips-holes = Les souris passent sous les petites arches des murs. Milton doit faire le tour.
tips-powers = Vous avez assez de fromage pour un pouvoir. Appuyez sur Pouvoirs pour les voir.
tips-rotate = Pivoter tourne une tuile pour 1 point. Ouvrez un raccourci, ou bloquez Milton !
tips-catWelcome = Vous êtes Milton, invisible. Touchez un cercle vert pour vous y cacher.
tips-prowl = Touchez une patte pour y filer. Pas de repas à la manche 1 : approchez des fromages.
tips-token = Confirmez un jeton. Les souris ne voient que son chiffre : un plus fort est un bluff.
tips-pounce = Une souris est à portée ! Touchez-la, puis appuyez sur Bondir.
tips-forced = Votre jeton est forcé : faites tous ses pas, et ne croquez qu’au dernier.
tips-seen = Les souris savent où vous êtes. Filez avant de frapper encore.
tips-catCloud = Les souris ne voient que le nuage violet : vous pouvez y être partout.
tips-saveToken = Les jetons ne reviennent qu’une fois tous joués. Gardez le plus fort pour bondir.
tips-ambush = Les souris viendront aux fromages. Attendez près de celui qu’elles visent.
tips-catHoles = Les petites arches des murs sont pour les souris. Vous devez faire le tour.
tips-catRotate = Pivoter tourne une tuile pour 1 point, et peut vous ouvrir un passage.

rulebook-goal = Milton est un chat invisible. Il gagne en croquant toutes les souris. Elles gagnent en mangeant les { $cheeses } fromages.
rulebook-tokens = Le chat commence avec { $tokens }.
rulebook-prices-dig =
    { $price ->
        [one] Pour { $price } fromage, creusez un trou dans un mur voisin d’une souris.
       *[other] Pour { $price } fromages, creusez un trou dans un mur voisin d’une souris.
    }
rulebook-prices-force =
    { $price ->
        [one] Pour { $price } fromage, forcez le chat à jouer un jeton et à faire exactement autant de pas.
       *[other] Pour { $price } fromages, forcez le chat à jouer un jeton et à faire exactement autant de pas.
    }
rulebook-prices-reveal =
    { $price ->
        [one] Pour { $price } fromage, révélez où est le chat.
       *[other] Pour { $price } fromages, révélez où est le chat.
    }
rulebook-chapters-setUp-title = Mise en place
rulebook-chapters-setUp-text = Milton se cache sur la tuile centrale. Les { $mice } souris prennent chacune une tuile de coin. Puis vous posez { $cheeses } fromages à tour de rôle, jamais côte à côte. Les souris posent les leurs à deux cases au moins d’une souris.
rulebook-chapters-setUp-house = Un fromage ne va pas sur une souris, mais peut aller là où se cache le chat.
rulebook-chapters-instantSetUp-title = Mise en place immédiate
rulebook-chapters-instantSetUp-text = Milton se cache sur la tuile centrale. On pose alors { $cheeses } fromages, chacun sur sa tuile, et { $mice } souris sur des tuiles de coin. RatBien est le petit nom de RatBienQuiRiraLeDernier.
rulebook-chapters-instantSetUp-house = Cette mise en place est la nôtre. Dans le jeu publié, les joueurs posent tout.
rulebook-chapters-walls-title = Murs et trous
rulebook-chapters-walls-text = Un pas va en haut, en bas, à gauche ou à droite. Un mur arrête tout le monde. Un mur percé d’une arche n’arrête que le chat.
rulebook-chapters-walls-house = Les murs font partie de leur tuile. Pour passer à la suivante, il faut franchir les deux bords.
rulebook-chapters-cat-title = Le tour du chat
rulebook-chapters-cat-text = Choisissez un jeton patte et dépensez jusqu’à autant de points, un par pas. Croquer une souris est gratuit et finit le tour. Les souris voient le jeton, jamais les pas. Les jetons reviennent une fois tous joués.
rulebook-chapters-cat-house = Milton ne mange pas à la première manche. Il passe librement sur les souris et les fromages.
rulebook-chapters-mice-title = Le tour des souris
rulebook-chapters-mice-text = Partagez { $points } points entre les souris, un par pas. Une souris envoyée sur un fromage le mange gratuitement, puis se repose jusqu’au tour suivant. Pour le laisser, appuyez sur Défaire.
rulebook-chapters-mice-house = Rien n’oblige à tout dépenser, et les souris peuvent partager une case. Croiser le chat ne montre rien.
rulebook-chapters-rotating-title = Tourner une tuile
rulebook-chapters-rotating-text = Pour un point, tournez une tuile d’un quart de tour, avec tout ce qu’elle porte. Le centre ne tourne jamais. Interdit de défaire la rotation que l’adversaire vient de jouer.
rulebook-chapters-rotating-house = Inutile d’être près de la tuile.
rulebook-chapters-powers-title = Les pouvoirs du fromage
rulebook-chapters-powers-text = Un fromage dépensé reste mangé.
rulebook-chapters-powers-house = Un chat forcé ne tourne aucune tuile, et ne mange qu’après son dernier pas.
rulebook-chapters-seen-title = Le chat se montre
rulebook-chapters-cloud-title = Le nuage
rulebook-chapters-cloud-text = Milton est quelque part dans le nuage violet. Avec Risques, le nuage brille là où il est sans doute, et un losange, un triangle ou un octogone dit le risque croissant d’être croquée.
rulebook-chapters-cloud-house = Le nuage est de nous. Il ne se sert que de ce que les deux camps ont vu.
rulebook-chapters-pencil-title = Le crayon
rulebook-chapters-pencil-text = Les souris peuvent marquer les cases où elles croient Milton. Les marques tournent avec leur tuile, et personne d’autre ne les voit.
rulebook-chapters-pencil-house = Le crayon est de nous. Il remplace le nuage dans ce salon.
rulebook-chapters-schroedinger-title = La souris de Schrödinger
rulebook-chapters-schroedinger-text = La boîte contient une souris de plus, déjà croquée une fois sur deux. Une souris sur la boîte peut l’ouvrir, puis se repose. Vivante, la nouvelle entre en jeu.
rulebook-chapters-schroedinger-house = Ouvrir est gratuit. Une souris encore enfermée ne sauve pas les autres de la défaite.
rulebook-chapters-tunnelling-title = L’effet tunnel
rulebook-chapters-tunnelling-text = Les murs en zigzag sont des barrières, que le chat peut traverser.
rulebook-chapters-tunnelling-house = Ce pas coûte deux points, à l’insu des souris. Pour elles, c’est un mur.
rulebook-chapters-ending-title = La fin
rulebook-chapters-ending-text = La partie s’arrête avec la dernière souris ou le dernier fromage.
rulebook-chapters-ending-house = { $rounds } manches sans rien manger font partie nulle. On peut défaire ses coups pendant son tour, sauf ceux qui ont dévoilé un secret.
rulebook-credits = Nos choix comblent les lacunes des règles publiées. Quantum Cat est un prototype, et voici la page de ses auteurs :
