summary-title = Boucles
summary-blurb = Mach aus einem Gewirr von Schleifen einen langen Faden oder liefere dir an seinen Enden ein Duell.
summary-starts-puzzles = Rätsel
summary-starts-duel = Duell
summary-starts-random = Zufälliges Brett
summary-starts-own = Eigenes Brett
summary-hints-invite = Ein Duell zu zweit, über einen Link.
summary-hints-computer = Ein Duell, ohne auf jemanden zu warten.
summary-rungs-turn = Lektion: Drehen
summary-rungs-swap = Lektion: Tauschen
summary-rungs-par1 = Par 1
summary-rungs-par2 = Par 2
summary-rungs-par3 = Par 3
summary-rungs-par4 = Par 4
summary-rungs-classic = Das klassische Brett
summary-sharedBoard = Geteiltes Brett
summary-daily-today = Brett des Tages
summary-daily-score =
    { $score ->
        [one] { $score } Feld geändert
       *[other] { $score } Felder geändert
    }
summary-daily-column = Geänderte Felder
summary-daily-rule = Alle bekommen dasselbe Brett, montags leicht und sonntags schwer. Deine erste Partie des Tages wird gewertet, wenn du sie ohne Tipp löst: Je weniger geänderte Felder, desto besser.
summary-daily-unlisted = In die Liste kommen nur Bretter, die ohne Tipp gelöst wurden.
summary-errors-missing_piece = Auf diesem Brett fehlt mindestens ein Teil. ({ $subject })
summary-errors-repeated_piece = Ein Teil liegt doppelt auf diesem Brett. ({ $subject })
summary-errors-unknown_piece = Das ist kein Teil: Die Teile gehen von 0 bis 35, die Drehungen von 0 bis 3. ({ $subject })
summary-errors-already_solved = Dieses Brett ist schon gelöst.

board = Brett. Pfeiltasten bewegen, R dreht ein Teil.
howToPlay = So wird gespielt
piece = Teil { $piece }

ports-0 = oben links
ports-1 = oben rechts
ports-2 = rechte Seite oben
ports-3 = rechte Seite unten
ports-4 = unten rechts
ports-5 = unten links
ports-6 = linke Seite unten
ports-7 = linke Seite oben

link = { $from } nach { $to }
ends = Enden: { $first } und { $second }

solitaire-tally-loops = Schleifen
solitaire-tally-thread = Faden
solitaire-tally-changed = Geändert
solitaire-tally-par = Par
solitaire-tally-bestKnown = Bestwert
solitaire-loopName =
    { $number ->
        [1] der Faden
       *[other] Schleife { $number }
    }
solitaire-loopLength =
    { $length ->
        [one] { $length } Abschnitt
       *[other] { $length } Abschnitte
    }
solitaire-changed = geändert
solitaire-goal = Verbinde alle Schleifen mit dem Goldfaden.
solitaire-pickOne = Tippe auf ein Teil oder zieh es auf ein anderes.
solitaire-holding = Gewählt: { $cell }.
solitaire-turnOrSwap = Nochmal tippen dreht es. Zum Tauschen tippe auf ein anderes.
solitaire-turnMore = Tippe darauf, um weiterzudrehen, oder wähle ein anderes.
solitaire-putDown = Ablegen
solitaire-thinking = Ein Tipp wird gesucht …
solitaire-hint = Tipp:
solitaire-lookAt = Schau hier:
solitaire-loopsMeet = { $loops } Schleifen treffen sich auf einem Teil zwischen { $from } und { $to }. Es zu ändern kann sie verbinden.
solitaire-makeRoom = Ein Teil zwischen { $from } und { $to } muss sich ändern, damit der Faden ganz bleibt.
solitaire-showMove = Zeigen
solitaire-rankedHint-question = Einen Tipp nutzen?
solitaire-rankedHint-warning = Das ist deine gewertete Partie. Mit einem Tipp kommt sie nicht in die heutige Rangliste.
solitaire-rankedHint-yes = Tipp nutzen
solitaire-hintSwap = Tausche { $a } und { $b }.
solitaire-hintTurn =
    { $turns ->
        [1] Dreh { $cell } einmal.
        [2] Dreh { $cell } zweimal.
       *[other] Dreh { $cell } dreimal.
    }
solitaire-watching = { $name } entwirrt dieses Brett.
solitaire-swapped = { $a } und { $b } getauscht.
solitaire-rotated = { $cell } gedreht.
solitaire-undone = Zug zurückgenommen.
solitaire-reset = Zurück zum Anfang.
solitaire-standing =
    { $loops ->
        [one] { $loops } Schleife, und der Faden hat die Länge { $thread }.
       *[other] { $loops } Schleifen, und der Faden hat die Länge { $thread }.
    }
solitaire-tools-undo-name = Zurück
solitaire-tools-undo-blockedReason = Es gibt nichts zurückzunehmen.
solitaire-tools-reset-name = Von vorn
solitaire-tools-reset-blockedReason = Das Brett ist wie am Anfang.
solitaire-tools-hint-name = Tipp
solitaire-tools-hint-blockedReason = Du hast hier schon um einen Tipp gebeten.
solitaire-share-button = Teilen
solitaire-share-title = Dieses Brett teilen
solitaire-share-help = Wer diesen Link öffnet, bekommt dasselbe Rätsel, von Anfang an.
solitaire-share-link = Link zu diesem Brett
solitaire-share-written = Dasselbe Brett als Text:
solitaire-finish-solved = Ein einziger Faden!
solitaire-finish-givenUp = Noch verheddert
solitaire-finish-result =
    { $changed ->
        [one] Gelöst mit { $changed } geändertem Feld.
       *[other] Gelöst mit { $changed } geänderten Feldern.
    }
solitaire-finish-par = Par ist { $par }.
solitaire-finish-atPar = Das ist Par: Mit weniger geht es nicht.
solitaire-finish-bestKnown = Der bekannte Bestwert ist { $best }.
solitaire-finish-atBestKnown = Eine bessere Lösung ist nicht bekannt.
solitaire-finish-searching = Die beste Lösung wird noch gesucht …
solitaire-finish-hints =
    { $hints ->
        [one] { $hints } Tipp genutzt.
       *[other] { $hints } Tipps genutzt.
    }
solitaire-finish-sameBoard = Dieses Brett nochmal
solitaire-finish-solution = Beste Lösung
solitaire-finish-next = Ein zufälliges Brett
solitaire-rules-0 = Tausche und drehe Teile, bis der Goldfaden mit den Knöpfen an beiden Enden die einzige Schleife ist.
solitaire-rules-1 = Geänderte Felder sind lila und haben eine Naht. Je weniger, desto besser: Par ist die kleinstmögliche Zahl.
solitaire-rules-2 = Zeig auf eine Schleife oder auf ihre Länge in der Liste, um sie hervorzuheben.
solitaire-rules-3 = Tastatur: Pfeile bewegen, Enter wählt oder tauscht, R dreht, Escape legt ab.

duel-name = Duell
duel-seats-first-name = Gold
duel-seats-first-description = Du legst das erste Teil.
duel-seats-second-name = Rosa
duel-seats-second-description = Du legst danach und gewinnst bei Gleichstand.
duel-yourTurn = Dein Zug.
duel-choose = Wähle ein Teil, dreh es durch Antippen und leg es.
duel-notThisWay = So nicht.
duel-closesTooSoon = Die Enden darfst du nur verbinden, wenn sonst nichts geht.
duel-mustClose = Jedes Teil verbindet die Enden: Leg eines und schließ den Faden.
duel-turnOf = { $name } wählt ein Teil.
duel-notYourTurn = Du bist nicht am Zug.
duel-place = Legen
duel-queue = Danach
duel-empty = leer
duel-facedBy = das Ende von { $name } kommt hier an: { $port }
duel-placed = { $name } hat auf { $cell } gelegt.
duel-scored =
    { $points ->
        [one] { $name } bekommt { $points } Punkt.
       *[other] { $name } bekommt { $points } Punkte.
    }
duel-wouldScore =
    { $points ->
        [one] { $name } bekäme { $points } Punkt und käme bis { $cell }.
       *[other] { $name } bekäme { $points } Punkte und käme bis { $cell }.
    }
duel-closed = Der Faden ist geschlossen.
duel-opening = Beide Enden sind startklar.
duel-draw = Unentschieden
duel-youWin = Du gewinnst!
duel-wins = { $name } gewinnt
duel-score = { $high } zu { $low }.
duel-tie = Bei Gleichstand gewinnt, wer nicht angefangen hat.
duel-rules-0 = Jedem gehört ein Ende des Fadens. Du legst ein Teil auf das Feld vor deinem Ende.
duel-rules-1 = Dann laufen beide Enden weiter. Jeder Abschnitt, den dein Ende zurücklegt, bringt dir einen Punkt, egal wer das Teil gelegt hat.
duel-rules-2 = Die Enden darfst du nur verbinden, wenn sonst nichts geht. Das beendet die Partie.
duel-rules-3 = Wer mehr Punkte hat, gewinnt. Bei Gleichstand gewinnt, wer nicht angefangen hat.

reasons-points = Punkte für dieses Teil: { $played }. Für das bessere: { $better }.
reasons-gift = Punkte, die das andere Ende so bis zu seinem nächsten Zug holte: { $played }. Beim besseren Teil: nur { $better }.
reasons-later_points =
    { $points ->
        [one] Drei Züge später liegt das bessere Teil { $points } Punkt vor diesem.
       *[other] Drei Züge später liegt das bessere Teil { $points } Punkte vor diesem.
    }
reasons-decisive = Dieses Teil konnte die Partie entscheiden. Das bessere führt bei jeder Antwort zu einem besseren Ergebnis.

ladder-help = Par sagt, wie viele Felder du mindestens ändern musst. Schaffst du Par ohne Tipp, gibt es einen Stern.
ladder-solved = gelöst
ladder-star = mit Par gelöst
ladder-next = Weiter zu „{ $rung }“
ladder-lesson = Lektion:
ladder-turn = Auf dem markierten Teil trifft Blau auf den Goldfaden. Tippe zweimal darauf, um es zu drehen.
ladder-swap = Auch ein Tausch verbindet Schleifen. Tippe erst auf das eine markierte Teil, dann auf das andere.
ladder-astray = Das war ein anderer Zug. Drück „Von vorn“ und versuch den markierten.
ladder-learnt = Die Wege im Teil sind jetzt anders verbunden: Aus zwei Schleifen wurde eine.

startForm-tap = Tippe auf zwei Teile zum Tauschen oder noch einmal auf dasselbe zum Drehen.
startForm-par = { $loops } Schleifen. Par ist { $par }.
startForm-bestKnown = { $loops } Schleifen. Der bekannte Bestwert ist { $best }.
startForm-label = Oder füge einen Link ein, oder die 36 Teile Reihe für Reihe
startForm-help = Schreib jedes Teil als Nummer (0 bis 35), Punkt und Vierteldrehungen (0 bis 3). Trenne die Teile mit Leerzeichen, Kommas oder Zeilenumbrüchen.
startForm-submit = Dieses Brett spielen

solitaireRulebook-goal = Mach aus allen Schleifen einen einzigen Faden und ändere dabei so wenige Felder wie möglich.
solitaireRulebook-chapters-pieces-title = Die Teile
solitaireRulebook-chapters-pieces-text = Jedes Teil hat an jeder Seite zwei Öffnungen, verbunden durch vier Abschnitte. Keine zwei Teile sind gleich. Am Rand des Bretts macht ein Weg kehrt und kommt wieder herein.
solitaireRulebook-chapters-thread-title = Der Faden
solitaireRulebook-chapters-thread-text = Ein Teil trägt die beiden Enden des Goldfadens. Jede andere Farbe ist eine Schleife, die du mit ihm verbinden musst.
solitaireRulebook-chapters-thread-house = Die beiden Enden liegen links und rechts von einer Ecke.
solitaireRulebook-chapters-moves-title = Tauschen und drehen
solitaireRulebook-chapters-moves-text = Tippe auf zwei Teile, um sie zu tauschen, oder noch einmal auf dasselbe, um es zu drehen. Ein Feld, das anders ist als am Anfang, wird lila und bekommt eine Naht.
solitaireRulebook-chapters-moves-house = Das Teil mit den Enden zu drehen zählt immer als Änderung.
solitaireRulebook-chapters-par-title = Par
solitaireRulebook-chapters-par-text = Du hast gewonnen, wenn der Faden die einzige Schleife ist. Du kannst Züge zurücknehmen, von vorn beginnen oder um einen Tipp bitten.
solitaireRulebook-chapters-par-house = Dein Ergebnis ist die Zahl der geänderten Felder. Par ist die kleinstmögliche Zahl: 6 auf dem klassischen Brett.
solitaireRulebook-credits = Boucles ist ein Spiel von Bernard Girette (1979).

duelRulebook-goal = Jedem von euch gehört ein Ende des Fadens. Lass deines am weitesten laufen.
duelRulebook-chapters-pieces-title = Die Teile
duelRulebook-chapters-pieces-text = Jedes Teil hat an jeder Seite zwei Öffnungen, verbunden durch vier Abschnitte. Keine zwei Teile sind gleich. Am Rand des Bretts macht ein Weg kehrt und kommt wieder herein.
duelRulebook-chapters-ends-title = Ein Teil legen
duelRulebook-chapters-ends-text = Nimm eines der drei Teile aus der Auslage, dreh es nach Belieben und leg es auf das leere Feld vor deinem Ende.
duelRulebook-chapters-ends-house = Das ganze Duell stammt von uns.
duelRulebook-chapters-running-title = Laufen und punkten
duelRulebook-chapters-running-text = Dann folgen beide Enden ihren Wegen, bis sie vor einem leeren Feld stehen. Jeder Abschnitt, den dein Ende zurücklegt, bringt dir einen Punkt, egal wer am Zug ist.
duelRulebook-chapters-closing-title = Den Faden schließen
duelRulebook-chapters-closing-text = Du darfst die beiden Enden nur verbinden, wenn du keinen anderen Zug hast. Das bringt keine Punkte und beendet die Partie. Wer mehr Punkte hat, gewinnt. Bei Gleichstand gewinnt, wer nicht angefangen hat.
duelRulebook-credits = Boucles und seine Teile stammen von Bernard Girette (1979). Das Duell stammt von Tablée.
