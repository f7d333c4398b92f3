summary-title = Quantum Cat
summary-blurb = Eine unsichtbare Katze jagt vier hungrige Mäuse durch ein Labyrinth, dessen Plättchen sich drehen.
summary-more = Lernen und mehr
summary-learn = Spielen lernen
summary-learnHint = Eine erste Partie mit Tipps, als Mäuse.
summary-guided = Partie mit Tipps
summary-learnCat = Als Katze spielen lernen
summary-learnCatHint = Eine erste Partie mit Tipps, auf der anderen Seite.
summary-kitten = Kätzchen
summary-kittenHint = Kurz und einfach: die erste Partie für Kinder.
summary-houseRules = Hausregeln
summary-workshopHint = Ändere die Zahlen und die Plättchen.
summary-errors-closed_tile = Ein Plättchen sperrt die Katze aus einem Teil des Labyrinths aus.
summary-keepBoard-label = Revanche im selben Labyrinth
summary-keepBoard-offered = { $name } möchte eine Revanche im selben Labyrinth.

sides-cat-name = Die Katze
sides-cat-description = Schleich dich unsichtbar an und fang alle Mäuse.
sides-mice-name = Die Mäuse
sides-mice-description = Friss den ganzen Käse und errate, wo die Katze ist.

goal = Die Katze muss alle Mäuse fangen, die Mäuse müssen alle { $cheeses } Käsestücke fressen.
variantsTitle = Varianten

variants-schroedinger-name = Schrödingers Maus
variants-schroedinger-description = In einer Kiste steckt noch eine Maus. Lebt sie? Mach auf und sieh nach.
variants-tunnelling-name = Tunneleffekt
variants-tunnelling-description = Manche Wände sind Barrieren, durch die die Katze gehen kann.

byHand-name = Selbst aufbauen
byHand-description = Ihr setzt abwechselnd die Mäuse und den Käse.

cloudOption-name = Die Wolke
cloudOption-description = Zeigt, wo die Katze sein kann. Ohne sie bekommen die Mäuse einen Stift.
cloudOption-off = Ohne Wolke

house-legend = Regeln
house-usual = Normal
house-kitten = Kätzchen
house-kittenHint = Etwa fünf Minuten, ohne Kräfte und Drehungen. Die Katze zeigt sich ab und zu.
house-own = Hausregeln
house-ownHint = Aus der Werkstatt.
house-helped-cat =
    { $steps ->
        [one] Die Katze hat { $steps } Stufe Hilfe.
       *[other] Die Katze hat { $steps } Stufen Hilfe.
    }
house-helped-mice =
    { $steps ->
        [one] Die Mäuse haben { $steps } Stufe Hilfe.
       *[other] Die Mäuse haben { $steps } Stufen Hilfe.
    }
house-cheeses = Die Mäuse brauchen { $count } Käsestücke statt { $usual }.
house-mice = Es gibt { $count } Mäuse statt { $usual }.
house-points = Die Mäuse haben { $count } Punkte pro Zug statt { $usual }.
house-tokens = Marker der Katze: { $tokens } statt { $usual }.
house-bonus = Für die zweite gefangene Maus gibt es den Marker { $paws }.
house-noBonus = Für die zweite gefangene Maus gibt es keinen Marker.
house-price = „{ $power }“ kostet { $price } Käse.
house-noPower = „{ $power }“ gibt es nicht.
house-noPowers = Für Käse gibt es keine Kräfte.
house-noRotations = Die Plättchen drehen sich nicht.
house-seenEvery = Alle { $rounds } Runden zeigt sich die Katze, nach dem Zug der Mäuse.
house-quietRounds = Wird { $rounds } Runden lang nichts gefressen, endet die Partie unentschieden.
house-ownTiles = Die Plättchen sind selbst gemacht.

workshop-fields-name = Name dieser Regeln
workshop-fields-paws = Die Marker der Katze
workshop-fields-bonus_paw = Marker für die zweite Maus
workshop-fields-mice = Mäuse
workshop-fields-points = Punkte der Mäuse pro Zug
workshop-fields-cheeses = Käse
workshop-fields-dig = Preis für Graben
workshop-fields-force = Preis für Zwingen
workshop-fields-reveal = Preis für Aufdecken
workshop-fields-rotations = Drehungen
workshop-fields-seen_every = Runden, bis sich die Katze zeigt
workshop-fields-quiet_rounds = Ruhige Runden bis zum Remis
workshop-asUsual = Noch gelten die normalen Regeln. Ändere eine Zahl oder ein Plättchen.
workshop-invite = Jemanden einladen
workshop-numbers = Die Zahlen
workshop-none = Gibt es nicht
workshop-never = Nie
workshop-rotationsHint = Beide Seiten dürfen für einen Punkt ein Plättchen drehen.
workshop-tiles = Die Plättchen
workshop-tilesHint = Wähle ein Plättchen. Jedes Tippen auf einen Punkt ändert diese Kante: Wand, Loch, Barriere oder nichts.
workshop-tile = Plättchen { $number }
workshop-edge = Reihe { $row }, Spalte { $column }, { $face }: { $kind }
workshop-kinds-open = offen
workshop-kinds-wall = Wand
workshop-kinds-hole = Loch
workshop-kinds-barrier = Barriere
workshop-clearTile = Plättchen leeren
workshop-usualTile = Zurücksetzen
workshop-balance = Die Balance
workshop-balanceHint = Roboter spielen diese Regeln bis zu 400-mal.
workshop-test = Balance testen
workshop-verdicts-cat = Diese Regeln begünstigen die Katze.
workshop-verdicts-mice = Diese Regeln begünstigen die Mäuse.
workshop-verdicts-even = Keine Seite liegt klar vorn.
workshop-tally = Gespielte Partien: { $games }. Siege der Katze: { $cat }, der Mäuse: { $mice }, remis: { $draws }.
workshop-sureness = Ohne Remis gerechnet liegt die echte Siegquote der Katze sehr wahrscheinlich zwischen { $low } und { $high }.
workshop-length = Eine Partie dauert etwa { $rounds } Runden.
workshop-link = Link zu diesen Regeln
workshop-reset = Zurück zum normalen Spiel
workshop-resetWarning = Deine Zahlen und Plättchen gehen verloren. Kopiere vorher den Link, wenn du sie behalten willst.
workshop-damagedLink = Dieser Link ist beschädigt oder unvollständig, daher fehlen seine Regeln. Lass ihn dir noch einmal schicken.
workshop-closedTile = Plättchen { $number } sperrt die Katze aus einem Teil des Labyrinths aus. Öffne eine seiner Wände.
workshop-damagedTile = Plättchen { $number } ist nicht lesbar. Zeichne es neu.
workshop-badTokens = Die Katze braucht 1 bis { $most } Marker.
workshop-badName = Ein Name ist einfacher Text mit bis zu { $longest } Zeichen.
workshop-badField = „{ $field }“ kann diesen Wert nicht haben. Wähle einen anderen.

tools-odds = Risiko
tools-pencil = Stift
tools-sound = Ton
tools-coach = Tipps
tools-legend = Legende
tools-log = Verlauf

reasons-bad_luck = Pech. Der Zug war gut: Das Risiko, eine Maus zu verlieren, lag bei nur { $risk }.
reasons-cornered = In der Klemme. Das Risiko, eine Maus zu verlieren, lag bei { $risk }, und kein Zug war besser.
reasons-risk = Zu gewagt: Das Risiko, eine Maus zu verlieren, lag bei { $played }, beim besseren Zug bei { $better }.
reasons-missed_cheese = Ein Käse blieb liegen: Der bessere Zug bringt einen mehr.
reasons-long_way = Ein Umweg: Nach dem besseren Zug stehen die Mäuse näher am Käse.
reasons-missed_meal = Eine Maus war in Reichweite und ist entwischt.
reasons-spent_token = Der bessere Zug spart einen größeren Marker zum Zupacken auf.
reasons-open_way = Der bessere Zug verlängert den Weg der Mäuse zum Käse.
reasons-poor_ambush = Nach dem besseren Zug lauert Milton näher am Weg der Mäuse.

mazeField = Nummer des Labyrinths (optional)
mazePlaceholder = Ein neues Labyrinth
badMaze = Gib eine ganze Zahl von 0 bis { $last } ein oder lass das Feld leer.
maze = Labyrinth { $number }

tiles-nw = Das Plättchen im Nordwesten
tiles-n = Das Plättchen im Norden
tiles-ne = Das Plättchen im Nordosten
tiles-w = Das Plättchen im Westen
tiles-centre = Das Plättchen in der Mitte
tiles-e = Das Plättchen im Osten
tiles-sw = Das Plättchen im Südwesten
tiles-s = Das Plättchen im Süden
tiles-se = Das Plättchen im Südosten

faces-n = nach Norden
faces-e = nach Osten
faces-s = nach Süden
faces-w = nach Westen

ways-clockwise = Rechtsherum
ways-anticlockwise = Linksherum

points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
drawIn =
    { $rounds ->
        [one] Remis in { $rounds } Runde, wenn niemand frisst
       *[other] Remis in { $rounds } Runden, wenn niemand frisst
    }
cheeseScore = { $eaten } von { $all } Käsestücken gefressen.
miceScore =
    { $count ->
        [0] Gefangene Mäuse: keine
       *[other] Gefangene Mäuse: { $names }
    }
bank = Käse zum Ausgeben: { $count }.
price = Preis in Käse: { $count }.

tokens-name = Pfotenmarker { $paws }
tokens-faceDown = Pfotenmarker { $paws }, verdeckt
tokens-forced = Pfotenmarker { $paws }, von den Mäusen erzwungen

powers-dig-name = Graben
powers-dig-effect = Mach ein Loch in eine Wand.
powers-dig-prompt = Wähle eine markierte Wand zum Graben.
powers-force-name = Zwingen
powers-force-effect = Bestimme den nächsten Marker.
powers-force-prompt = Wähle einen Marker: Genau so weit muss die Katze gehen.
powers-reveal-name = Aufdecken
powers-reveal-effect = Sieh, wo die Katze ist.
powers-reveal-prompt = Die Katze aufdecken? Das lässt sich nicht zurücknehmen.

obstacles-not_enough_cheese = Noch nicht genug Käse.
obstacles-not_mice_turn = Nur für die Mäuse, in ihrem Zug.
obstacles-no_wall_to_dig = Keine Maus kann hier graben.
obstacles-already_forced = Ein Marker ist schon erzwungen.
obstacles-first_round = In der ersten Runde darf Milton nicht fressen.
obstacles-forced_steps_left = Milton muss erst alle erzwungenen Schritte gehen.

actions-rotate = Drehen
actions-thenRotate = Dorthin gehen, dann ein Plättchen drehen
actions-confirm = Bestätigen
actions-undo = Zurück
actions-powers = Kräfte
actions-pass = Passen
actions-endTurn = Zug beenden
actions-unused =
    { $count ->
        [one] { $count } Punkt übrig
       *[other] { $count } Punkte übrig
    }
actions-go = Los
actions-stay = Bleiben
actions-pounce = Zupacken!
actions-bluff = Bluff
actions-spare = Verschonen
actions-eat = Fressen
actions-free = Kiste öffnen
actions-join = Auch hierher

prompts-yourTurn = Dein Zug.
prompts-theirTurn = { $name } ist dran.
prompts-hide = Versteck Milton auf dem mittleren Plättchen. Die Mäuse sehen nicht, wo.
prompts-placeMouse = Setz eine Maus auf ein freies Eckplättchen.
prompts-placeCheese = Leg Käse { $number } von { $all } auf ein markiertes Feld.
prompts-aim = Tippe auf Miltons Ziel. Jede Pfote zeigt den Marker, den er dafür braucht.
prompts-confirmToken = Bestätige einen Marker. Die Mäuse erfahren nur seine Zahl.
prompts-payToGoOn = Wähle einen Marker für Weg und Drehung.
prompts-pounce = Milton hat eine Maus unter den Pfoten.
prompts-catWalk = Tippe auf Miltons Ziel oder beende den Zug.
prompts-forcedWalk = Dieser Marker ist erzwungen: Geh alle Schritte.
prompts-micesWalk = Tippe auf Käse oder einen Tupfen: Eine Maus läuft hin.
prompts-mouseWalk = Wohin soll { $name }? Tippe aufs Ziel.
prompts-atRisk = { $name } wird dort zu { $risk } gefangen.
prompts-whichMouse = Welche Maus?
prompts-end = Keine Schritte mehr.
prompts-pickTile = Tippe auf ein Plättchen, um es anzuheben.
prompts-turnTile = Dreh es mit den Pfeilen.
prompts-confirmRotation = Markiert ist, was du dann erreichst.
prompts-payForRotation = Markiert ist, was du dann erreichst. Bestätige mit einem Marker.
prompts-pickPower = Gib Käse für eine Kraft aus. Er zählt weiter als gefressen.
prompts-pencil-lead = Stift.
prompts-pencil-detail = Markiere oder radiere. Drück „Stift“ zum Weiterspielen.
prompts-watching-hide = Milton sucht ein Versteck.
prompts-watching-place_mice = Die Mäuse gehen in ihre Ecken.
prompts-watching-place_cheese = Ein Käse wird gelegt.
prompts-watching-cat_turn = Milton schleicht unsichtbar umher …
prompts-watching-mice_turn = Die Mäuse huschen …
prompts-watching-over = Die Partie ist zu Ende.

refusals-notYourTurn = Du bist nicht am Zug.
refusals-noPoints = Du hast keine Punkte mehr.
refusals-noPointToSpare = Nach diesem Weg bleibt kein Punkt zum Drehen.
refusals-forcedSteps = Ein erzwungener Marker gilt nur für Schritte.
refusals-nothingToUndo = Es gibt nichts zurückzunehmen.
refusals-outOfUndos = Öfter geht „Zurück“ in einem Zug nicht.
refusals-banned = Das würde die Drehung deines Gegenübers aufheben.
refusals-bolted = Das mittlere Plättchen ist festgeschraubt.
refusals-noFurther = Weiter lässt es sich nicht auf einmal drehen.
refusals-notHere = Dort nicht: Wähle ein markiertes Feld.
refusals-tooFar = Das ist außer Reichweite.
refusals-resting = { $name } geht in diesem Zug nicht weiter.

board-label = Das Labyrinth. Mit den Pfeiltasten wechselst du das Feld.
board-cheese = Käse
board-box = geschlossene Kiste
board-openBox = offene Kiste
board-lastSeen = Milton wurde hier in Runde { $round } gesehen
board-cloud = in der Wolke
board-thickCloud = mitten in der Wolke
board-pencil = mit Stift markiert
board-trail = auf der Spur der Katze
board-risk = Risiko { $risk }
board-withToken = mit der { $paws }
board-dig = Von { $cell } { $face } graben
board-taps-place = hier absetzen
board-taps-move = hierher ziehen
board-taps-meal = hierher ziehen und fressen
board-taps-eat = fressen
board-taps-select = aufnehmen oder absetzen
board-taps-reach = wäre in Reichweite
board-closestCall = knappster Moment
board-edges-wall = Wand { $face }
board-edges-hole = Loch { $face }
board-edges-barrier = Barriere { $face }
board-edges-holedBarrier = Barriere mit Loch { $face }

legend-cloud-name = Wolke
legend-cloud-meaning = Milton steckt darin, am ehesten dort, wo sie hell ist.
legend-lastSeen-name = Sichtung
legend-lastSeen-meaning = Hier war Milton in der angezeigten Runde.
legend-wall-name = Wand
legend-wall-meaning = Sie hält alle auf.
legend-hole-name = Loch
legend-hole-meaning = Mäuse passen durch, Milton nicht.
legend-barrier-name = Barriere
legend-barrier-meaning = Nur Milton kommt durch, für 2 Punkte.
legend-turned-name = Drehung
legend-turned-meaning = Dieses Plättchen wurde gerade gedreht.
legend-risk1-name = Kleines Risiko
legend-risk1-meaning = Hier wird etwa 1 von 10 Mäusen gefangen.
legend-risk2-name = Mittleres Risiko
legend-risk2-meaning = Hier wird etwa 1 von 3 Mäusen gefangen.
legend-risk3-name = Großes Risiko
legend-risk3-meaning = Hier wird mehr als jede zweite Maus gefangen.
legend-pencil-name = Stift
legend-pencil-meaning = Das ist deine eigene Vermutung.
legend-trail-name = Spur
legend-trail-meaning = Hier ist Milton wirklich entlanggegangen.
legend-closestCall-name = Knappster Moment
legend-closestCall-meaning = Hier hatte eine Maus Glück.

log-empty = Noch ist nichts passiert.
log-setUp = Aufbau.
log-round = Runde { $round }.

news-token =
    { $tiles ->
        [0] Die Katze spielte eine { $paws }.
        [one] Die Katze spielte eine { $paws } und drehte ein Plättchen.
       *[other] Die Katze spielte eine { $paws } und drehte { $tiles } Plättchen.
    }
news-caught = Sie fing eine Maus!
news-nobodyCaught = Sie fing nichts.
news-turned =
    { $count ->
        [one] Ein Plättchen drehte sich.
       *[other] { $count } Plättchen drehten sich.
    }
news-ate =
    { $count ->
        [one] Die Mäuse fraßen einen Käse.
       *[other] Die Mäuse fraßen { $count } Stück Käse.
    }
news-moved = Die Mäuse liefen weiter.
news-dug = Die Mäuse gruben ein Loch.
news-revealed = Milton wurde aufgedeckt!

events-hid = Milton versteckte sich auf dem mittleren Plättchen.
events-hidOn = Milton versteckte sich auf { $cell }.
events-mousePlaced = { $name } startete auf { $cell }.
events-cheesePlaced = Käse auf { $cells }.
events-token = Milton spielte die { $paws }.
events-forcedToken = Milton musste die { $paws } spielen.
events-moved = { $name } ging von { $from } nach { $to }.
events-mouseEaten = Milton fraß { $name } auf { $cell }!
events-cheeseEaten = { $name } fraß den Käse auf { $cell }.
events-pawGained = Milton bekam einen Marker dazu.
events-dug = Die Mäuse gruben ein Loch von { $cell } { $face }.
events-forced = Die Mäuse erzwangen die { $paws }.
events-revealed = Milton wurde auf { $cell } aufgedeckt!
events-freedAlive = { $name } öffnete die Kiste: noch eine Maus, und sie lebt!
events-freedDead = { $name } öffnete die Kiste: Die Maus darin war schon gefressen.
events-passed = Die Mäuse blieben stehen.
events-rotated-clockwise = { $tile } drehte sich rechtsherum.
events-rotated-anticlockwise = { $tile } drehte sich linksherum.

ending-youWin = Du gewinnst!
ending-wins = { $name } gewinnt
ending-draw = Unentschieden
ending-reasons-mice_eaten = Im Labyrinth ist keine Maus mehr.
ending-reasons-cheese_eaten = Die Mäuse haben den ganzen Käse gefressen.
ending-nothingEaten = { $rounds } Runden lang wurde nichts gefressen.
ending-catWas = Milton war auf { $cell }.
ending-closestCall =
    { $steps ->
        [0] Ganz knapp: { $name } stand in Runde { $round } auf Miltons Feld!
        [one] Ganz knapp: In Runde { $round } war { $name } nur { $steps } Schritt von Milton entfernt.
       *[other] Ganz knapp: In Runde { $round } war { $name } nur { $steps } Schritte von Milton entfernt.
    }

nextTip = Alles klar

tips-welcome = Du spielst die Mäuse! Tippe auf Käse oder grüne Tupfen. Jeder Schritt kostet 1 Punkt.
tips-endTurn = Keine Schritte mehr. Drück „Zug beenden“, dann schleicht Milton los.
tips-caught = Autsch! Aber jetzt weißt du, wo Milton ist. Auch die letzte Maus kann noch gewinnen.
tips-cloud = Milton steckt in der lila Wolke, am ehesten dort, wo sie hell ist. Halte Abstand!
tips-risk = Eine Maus mit „!“ ist in Gefahr. Tippe sie an: Grüne Kreise sind sicher.
tips-eat = Käse mit goldenem Ring ist nah genug. Tippe ihn an: Eine Maus läuft hin und frisst ihn.
tips-holes = Die kleinen Bögen in den Wänden sind Mauselöcher. Milton passt nicht durch.
tips-powers = Mit deinem Käse kannst du jetzt eine Kraft kaufen. Drück „Kräfte“.
tips-rotate = „Drehen“ dreht ein Plättchen für 1 Punkt. So kürzt du ab oder sperrst Milton aus!
tips-catWelcome = Du bist Milton, und niemand sieht dich. Tippe auf einen grünen Ring: dein Versteck!
tips-prowl = Tippe auf eine Pfote. In Runde 1 darfst du nicht fressen, also schleich zum Käse.
tips-token = Wähle einen Marker. Die Mäuse sehen nur die Zahl. Mit einer höheren bluffst du.
tips-pounce = Eine Maus ist in Reichweite! Tippe sie an und drück „Zupacken!“
tips-forced = Die Mäuse haben deinen Marker gewählt. Geh alle Schritte, erst dann darfst du fressen.
tips-seen = Die Mäuse wissen, wo du bist. Schleich weg, bevor du wieder zuschlägst.
tips-catCloud = Die Mäuse sehen nur die lila Wolke: Du könntest überall darin sein.
tips-saveToken = Marker gibt es erst zurück, wenn alle gespielt sind. Spar den größten zum Zupacken.
tips-ambush = Die Mäuse müssen zum Käse. Warte bei dem, den sie als Nächstes wollen.
tips-catHoles = Die kleinen Bögen in den Wänden sind Mauselöcher. Du passt nicht durch.
tips-catRotate = „Drehen“ dreht ein Plättchen für 1 Punkt. Das kann den Weg zu einer Maus öffnen.

rulebook-goal = Milton ist ein unsichtbarer Kater. Er gewinnt, wenn er alle Mäuse frisst. Die Mäuse gewinnen, wenn sie alle { $cheeses } Käsestücke fressen.
rulebook-tokens = Die Marker zu Beginn: { $tokens }.
rulebook-prices-dig = Für { $price } Käse gräbst du ein Loch in eine Wand neben einer Maus.
rulebook-prices-force = Für { $price } Käse zwingst du die Katze, einen bestimmten Marker zu spielen und genau so weit zu gehen.
rulebook-prices-reveal = Für { $price } Käse deckst du auf, wo die Katze ist.
rulebook-chapters-setUp-title = Aufbau
rulebook-chapters-setUp-text = Milton versteckt sich auf dem mittleren Plättchen. Jede der { $mice } Mäuse kommt auf ein eigenes Eckplättchen. Dann legt ihr abwechselnd insgesamt { $cheeses } Käsestücke, nie direkt nebeneinander. Die Mäuse legen ihren Käse mindestens zwei Felder von jeder Maus entfernt.
rulebook-chapters-setUp-house = Käse darf nicht auf dem Feld einer Maus liegen, wohl aber auf dem Versteck der Katze.
rulebook-chapters-instantSetUp-title = Schnellaufbau
rulebook-chapters-instantSetUp-text = Milton versteckt sich auf dem mittleren Plättchen. Dann werden { $cheeses } Käsestücke verteilt, jedes auf ein eigenes Plättchen, und { $mice } Mäuse auf die Eckplättchen. Die Maus RatBien heißt eigentlich RatBienQuiRiraLeDernier.
rulebook-chapters-instantSetUp-house = Dieser Aufbau stammt von uns. Im veröffentlichten Spiel setzt ihr alles selbst.
rulebook-chapters-walls-title = Wände und Löcher
rulebook-chapters-walls-text = Ein Schritt geht nach oben, unten, links oder rechts. Eine Wand hält alle auf. Eine Wand mit Mauseloch hält nur die Katze auf.
rulebook-chapters-walls-house = Wände gehören zu ihrem Plättchen. Zum nächsten Plättchen kommst du nur, wenn beide Ränder einen Durchgang haben.
rulebook-chapters-cat-title = Der Zug der Katze
rulebook-chapters-cat-text = Wähle einen Pfotenmarker. Seine Zahl sagt, wie viele Punkte du höchstens ausgeben darfst. Jeder Schritt kostet einen Punkt. Eine Maus zu fressen kostet nichts und beendet den Zug. Die Mäuse sehen nur den Marker, nie deine Schritte. Hast du alle Marker gespielt, bekommst du sie zurück.
rulebook-chapters-cat-house = In der ersten Runde darf Milton nicht fressen. Über Mäuse und Käse geht er einfach hinweg.
rulebook-chapters-mice-title = Der Zug der Mäuse
rulebook-chapters-mice-text = Die Mäuse haben zusammen { $points } Punkte. Jeder Schritt kostet einen. Schickst du eine Maus zu einem Käse, frisst sie ihn. Das kostet nichts, aber sie bleibt dann bis zum nächsten Zug stehen. Soll der Käse liegen bleiben, drück „Zurück“.
rulebook-chapters-mice-house = Du musst nicht alle Punkte ausgeben, und mehrere Mäuse dürfen auf einem Feld stehen. Wer der Katze begegnet, merkt nichts davon.
rulebook-chapters-rotating-title = Ein Plättchen drehen
rulebook-chapters-rotating-text = Für einen Punkt machst du mit einem Plättchen eine Vierteldrehung. Alles darauf dreht sich mit. Die Mitte dreht sich nie. Was dein Gegenüber gerade gedreht hat, darfst du nicht zurückdrehen.
rulebook-chapters-rotating-house = Du musst nicht in der Nähe des Plättchens sein.
rulebook-chapters-powers-title = Kräfte für Käse
rulebook-chapters-powers-text = Ausgegebener Käse zählt weiter als gefressen.
rulebook-chapters-powers-house = Nach „Zwingen“ darf die Katze kein Plättchen drehen und erst nach ihrem letzten Schritt fressen.
rulebook-chapters-seen-title = Ein Blick auf die Katze
rulebook-chapters-cloud-title = Die Wolke
rulebook-chapters-cloud-text = Milton steckt irgendwo in der lila Wolke. Ist „Risiko“ an, leuchtet sie dort am hellsten, wo er am ehesten ist. Zeichen warnen dann jede Maus: Raute heißt kleines, Dreieck mittleres und Achteck großes Risiko.
rulebook-chapters-cloud-house = Die Wolke stammt von uns. Sie nutzt nur, was beide gesehen haben.
rulebook-chapters-pencil-title = Der Stift
rulebook-chapters-pencil-text = Die Mäuse können die Felder markieren, auf denen sie Milton vermuten. Die Markierungen drehen sich mit den Plättchen, und sonst sieht sie niemand.
rulebook-chapters-pencil-house = Der Stift stammt von uns. Er ersetzt in diesem Raum die Wolke.
rulebook-chapters-schroedinger-title = Schrödingers Maus
rulebook-chapters-schroedinger-text = In der Kiste steckt noch eine Maus. Die Chance, dass sie lebt, ist 50 zu 50. Eine Maus auf dem Feld der Kiste darf diese öffnen und bleibt dann bis zum nächsten Zug stehen. Lebt die Maus darin, spielt sie mit.
rulebook-chapters-schroedinger-house = Öffnen kostet nichts. Eine Maus, die noch in der Kiste steckt, rettet die anderen nicht vor der Niederlage.
rulebook-chapters-tunnelling-title = Tunneleffekt
rulebook-chapters-tunnelling-text = Zickzackwände sind Barrieren, durch die die Katze gehen kann.
rulebook-chapters-tunnelling-house = Dieser Schritt kostet zwei Punkte, und die Mäuse erfahren nichts davon. Für sie ist es eine Wand.
rulebook-chapters-ending-title = Spielende
rulebook-chapters-ending-text = Die Partie endet, wenn die letzte Maus oder der letzte Käse gefressen ist.
rulebook-chapters-ending-house = Wird { $rounds } Runden lang nichts gefressen, endet die Partie unentschieden. In deinem Zug darfst du bis zu 30-mal etwas zurücknehmen, aber nichts, was dir ein Geheimnis verraten hat.
rulebook-credits = Unsere Regeln füllen die Lücken der veröffentlichten Anleitung. Quantum Cat ist ein Prototyp, und das ist die Seite seiner Autoren:
