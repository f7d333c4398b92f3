summary-title = Boucles
summary-blurb = Faites d’un écheveau de boucles un seul long fil, ou tirez-en chacun un bout, à deux.
summary-starts-puzzles = Casse-tête
summary-starts-duel = Duel
summary-starts-random = Plateau au hasard
summary-starts-own = Votre propre plateau
summary-hints-invite = Un duel entre amis, avec un lien.
summary-hints-computer = Un duel, sans attendre personne.
summary-rungs-turn = Leçon de rotation
summary-rungs-swap = Leçon d’échange
summary-rungs-par1 = Par 1
summary-rungs-par2 = Par 2
summary-rungs-par3 = Par 3
summary-rungs-par4 = Par 4
summary-rungs-classic = Le plateau classique
summary-sharedBoard = Plateau partagé
summary-daily-today = Plateau du jour
summary-daily-score =
    { $score ->
        [one] { $score } case changée
       *[other] { $score } cases changées
    }
summary-daily-column = Cases changées
summary-daily-rule = Le même plateau pour tous, facile le lundi et difficile le dimanche. Votre première partie du jour est classée, au moins de cases changées, si vous la résolvez sans indice.
summary-daily-unlisted = Seuls les plateaux résolus sans indice sont classés.
summary-errors-missing_piece = Il manque une ou plusieurs pièces à ce plateau. ({ $subject })
summary-errors-repeated_piece = Une pièce figure deux fois sur ce plateau. ({ $subject })
summary-errors-unknown_piece = Ce n’est pas une pièce : elles vont de 0 à 35, et les quarts de tour de 0 à 3. ({ $subject })
summary-errors-already_solved = Ce plateau est déjà résolu.

board = Plateau. Les flèches déplacent le curseur, et R tourne une pièce.
howToPlay = Comment jouer
piece = pièce { $piece }

ports-0 = haut gauche
ports-1 = haut droit
ports-2 = côté droit en haut
ports-3 = côté droit en bas
ports-4 = bas droit
ports-5 = bas gauche
ports-6 = côté gauche en bas
ports-7 = côté gauche en haut

link = { $from } vers { $to }
ends = bouts du fil : { $first } et { $second }

solitaire-tally-loops = Boucles
solitaire-tally-thread = Fil
solitaire-tally-changed = Modifiées
solitaire-tally-par = Par
solitaire-tally-bestKnown = Meilleur connu
solitaire-loopName =
    { $number ->
        [1] le fil
       *[other] boucle { $number }
    }
solitaire-loopLength =
    { $length ->
        [one] { $length } segment
       *[other] { $length } segments
    }
solitaire-changed = modifiée
solitaire-goal = Reliez chaque boucle au fil d’or.
solitaire-pickOne = Touchez une pièce, ou glissez-la sur une autre.
solitaire-holding = { $cell } en main.
solitaire-turnOrSwap = Retouchez pour tourner, ou échangez avec une autre.
solitaire-turnMore = Retouchez pour tourner, ou prenez une autre pièce.
solitaire-putDown = Reposer
solitaire-thinking = Recherche d’un indice…
solitaire-hint = Indice :
solitaire-lookAt = Où chercher :
solitaire-loopsMeet = { $loops } boucles passent par une pièce entre { $from } et { $to }. La changer peut les relier.
solitaire-makeRoom = une pièce entre { $from } et { $to } doit changer, pour garder le fil entier.
solitaire-showMove = Le coup
solitaire-rankedHint-question = Prendre un indice ?
solitaire-rankedHint-warning = C’est votre partie classée. Avec un indice, elle ne sera pas au classement du jour.
solitaire-rankedHint-yes = Prendre l’indice
solitaire-hintSwap = échangez { $a } et { $b }.
solitaire-hintTurn = tournez { $cell } { $turns } fois.
solitaire-watching = { $name } démêle ce plateau.
solitaire-swapped = { $a } et { $b } échangées.
solitaire-rotated = { $cell } tournée.
solitaire-undone = Coup annulé.
solitaire-reset = Retour au départ.
solitaire-standing =
    { $loops ->
        [one] { $loops } boucle, et la longueur du fil est de { $thread }.
       *[other] { $loops } boucles, et la longueur du fil est de { $thread }.
    }
solitaire-tools-undo-name = Annuler
solitaire-tools-undo-blockedReason = Il n’y a rien à annuler.
solitaire-tools-reset-name = Au départ
solitaire-tools-reset-blockedReason = Le plateau est comme au départ.
solitaire-tools-hint-name = Indice
solitaire-tools-hint-blockedReason = Vous avez déjà demandé un indice ici.
solitaire-share-button = Partager
solitaire-share-title = Partager ce plateau
solitaire-share-help = Ce lien ouvre le même casse-tête, depuis le début.
solitaire-share-link = Lien vers ce plateau
solitaire-share-written = Le même plateau, par écrit :
solitaire-finish-solved = Un seul fil !
solitaire-finish-givenUp = L’écheveau reste emmêlé
solitaire-finish-result =
    { $changed ->
        [one] Résolu avec { $changed } case modifiée.
       *[other] Résolu avec { $changed } cases modifiées.
    }
solitaire-finish-par = Le par est de { $par }.
solitaire-finish-atPar = C’est le par : impossible de faire moins.
solitaire-finish-bestKnown = Le meilleur résultat connu est { $best }.
solitaire-finish-atBestKnown = On ne connaît pas de meilleure solution.
solitaire-finish-searching = La recherche de la meilleure solution continue…
solitaire-finish-hints =
    { $hints ->
        [one] { $hints } indice utilisé.
       *[other] { $hints } indices utilisés.
    }
solitaire-finish-sameBoard = Refaire ce plateau
solitaire-finish-solution = Solution
solitaire-finish-next = Un plateau au hasard
solitaire-rules-0 = Échangez et tournez les pièces jusqu’à ce que le fil d’or, qui a un bouton à chaque bout, soit la seule boucle.
solitaire-rules-1 = Les cases modifiées sont violettes et cousues. Moins il y en a, mieux c’est : le par est le minimum possible.
solitaire-rules-2 = Pointez une boucle, ou sa longueur dans la liste, pour la faire ressortir.
solitaire-rules-3 = Clavier : flèches pour se déplacer, Entrée pour prendre ou échanger, R pour tourner, Échap pour reposer.

duel-name = Duel
duel-seats-first-name = Or
duel-seats-first-description = Vous posez la première pièce.
duel-seats-second-name = Rose
duel-seats-second-description = Vous jouez en second, et gagnez en cas d’égalité.
duel-yourTurn = À vous.
duel-choose = Prenez une pièce, touchez-la pour la tourner, puis posez-la.
duel-notThisWay = Pas ainsi.
duel-closesTooSoon = On ne relie les deux bouts que si rien d’autre n’est jouable.
duel-mustClose = Toute pièce relie les deux bouts : posez-en une pour fermer le fil.
duel-turnOf = { $name } choisit une pièce.
duel-notYourTurn = Ce n’est pas votre tour.
duel-place = Poser
duel-queue = À venir
duel-empty = vide
duel-facedBy = le bout de { $name } y entre : { $port }
duel-placed = { $name } a joué en { $cell }.
duel-scored = { $name } marque { $points }.
duel-wouldScore = { $name } marquerait { $points }, en filant jusqu’en { $cell }.
duel-closed = Le fil est fermé.
duel-opening = Les deux bouts sont prêts à filer.
duel-draw = Partie nulle
duel-youWin = Vous gagnez !
duel-wins = { $name } gagne
duel-score = { $high } à { $low }.
duel-tie = L’égalité profite au second joueur.
duel-rules-0 = Chacun tient un bout du fil, et pose une pièce sur la case qui lui fait face.
duel-rules-1 = Les deux bouts filent alors. Chaque segment parcouru par le vôtre vaut un point, qui que ce soit qui ait posé la pièce.
duel-rules-2 = On ne relie les deux bouts que si rien d’autre n’est jouable. La partie s’arrête alors.
duel-rules-3 = Le meilleur score gagne, et l’égalité profite au second joueur.

reasons-points = Cette pièce a marqué { $played }, quand la meilleure marque { $better }.
reasons-gift = Cela laissait l’autre bout marquer { $played } d’ici son tour. La meilleure pièce n’en laisse que { $better }.
reasons-later_points =
    { $points ->
        [one] La meilleure pièce vaut { $points } point de plus, trois tours plus loin.
       *[other] La meilleure pièce vaut { $points } points de plus, trois tours plus loin.
    }
reasons-decisive = Cette pièce pouvait décider de la partie. La meilleure mène à une meilleure fin, quoi qu’on réponde.

ladder-help = Le par est le moins de cases à changer. Égalez-le sans indice pour gagner une étoile.
ladder-solved = résolu
ladder-star = résolu au par
ladder-next = Ensuite : { $rung }
ladder-lesson = Leçon :
ladder-turn = la boucle bleue croise le fil d’or sur la pièce marquée. Touchez-la deux fois pour la tourner.
ladder-swap = un échange aussi relie des boucles. Touchez une pièce marquée, puis l’autre.
ladder-astray = c’était un autre coup. Revenez au départ, et jouez celui qui est marqué.
ladder-learnt = Les chemins ont changé de partenaire dans la pièce, et deux boucles n’en font plus qu’une.

startForm-tap = Touchez deux pièces pour les échanger, ou la même encore pour la tourner.
startForm-par = { $loops } boucles. Le par est de { $par }.
startForm-bestKnown = { $loops } boucles. Le meilleur résultat connu est { $best }.
startForm-label = Ou collez un lien, ou les 36 pièces rangée par rangée
startForm-help = Pour chacune : son numéro (0 à 35), un point, et ses quarts de tour (0 à 3). Espaces, virgules et retours à la ligne conviennent.
startForm-submit = Jouer ce plateau

solitaireRulebook-goal = Faites de toutes les boucles un seul fil, en modifiant le moins de cases possible.
solitaireRulebook-chapters-pieces-title = Les pièces
solitaireRulebook-chapters-pieces-text = Chaque pièce a deux ouvertures par côté, reliées par quatre segments. Il n’y en a pas deux pareilles. Au bord du plateau, le chemin fait demi-tour.
solitaireRulebook-chapters-thread-title = Le fil
solitaireRulebook-chapters-thread-text = Une pièce porte les deux bouts du fil d’or. Chaque autre couleur est une boucle à lui rattacher.
solitaireRulebook-chapters-thread-house = Les deux bouts sont de part et d’autre d’un coin.
solitaireRulebook-chapters-moves-title = Échanger et tourner
solitaireRulebook-chapters-moves-text = Touchez deux pièces pour les échanger, ou deux fois la même pour la tourner. Une case modifiée est violette et cousue.
solitaireRulebook-chapters-moves-house = Tourner la pièce des deux bouts compte toujours comme une modification.
solitaireRulebook-chapters-par-title = Le par
solitaireRulebook-chapters-par-text = C’est gagné quand le fil est la seule boucle. Vous pouvez défaire, recommencer ou demander un indice.
solitaireRulebook-chapters-par-house = Votre résultat est le nombre de cases modifiées. Le par est le minimum possible : 6 sur le plateau classique.
solitaireRulebook-credits = Boucles est un jeu de Bernard Girette (1979).

duelRulebook-goal = Vous tenez chacun un bout du fil. Faites filer le vôtre le plus loin.
duelRulebook-chapters-pieces-title = Les pièces
duelRulebook-chapters-pieces-text = Chaque pièce a deux ouvertures par côté, reliées par quatre segments. Il n’y en a pas deux pareilles. Au bord du plateau, le chemin fait demi-tour.
duelRulebook-chapters-ends-title = Poser une pièce
duelRulebook-chapters-ends-text = Prenez une des trois pièces offertes, tournez-la à votre guise, et posez-la sur la case vide devant votre bout.
duelRulebook-chapters-ends-house = Tout le duel est de nous.
duelRulebook-chapters-running-title = Filer et marquer
duelRulebook-chapters-running-text = Les deux bouts suivent alors leur chemin jusqu’à une case vide. Chaque segment parcouru par le vôtre vaut un point, même au tour de l’autre.
duelRulebook-chapters-closing-title = Fermer le fil
duelRulebook-chapters-closing-text = On ne relie les deux bouts que faute d’autre coup. Cela ne rapporte rien et finit la partie. Le meilleur score gagne, et l’égalité profite au second joueur.
duelRulebook-credits = Boucles et ses pièces sont de Bernard Girette (1979). Le duel est de Tablée.
