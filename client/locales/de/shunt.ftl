summary-title = Shunt
summary-blurb = Rangiere Waggons, bring drei einer Farbe zusammen und schick sie los, bevor das Gleis voll ist.
summary-starts-free = Freies Spiel
summary-daily-today = Bahnhof des Tages
summary-daily-score = { $score } Punkte
summary-daily-column = Punkte
summary-daily-rule = Alle bekommen dieselben Waggons. Deine erste Partie des Tages wird gewertet, mit ihrem Stand nach 100 Aktionen.
summary-daily-unlisted = Diese Partie steht nicht in der Liste.

colours-red = rot
colours-blue = blau
colours-green = grün
colours-violet = lila

goldColours-red = rot mit Gold
goldColours-blue = blau mit Gold
goldColours-green = grün mit Gold
goldColours-violet = lila mit Gold

track = Der Zug, von der Lok aus
freePlace = freier Platz
readyFlag = Bereit
score = Punkte
line = Linie { $line }
toNextLine =
    { $wagons ->
        [one] noch { $wagons } Waggon
       *[other] noch { $wagons } Waggons
    }
dailyScore = Tageswertung { $score }
actionsLeft =
    { $count ->
        [0] endgültig
        [one] noch { $count } Aktion
       *[other] noch { $count } Aktionen
    }
arrivals = Als Nächstes
room =
    { $count ->
        [0] Gleis voll
       *[other] Noch Platz für { $count }
    }
depot = Im Depot
howToScore = Drei Waggons einer Farbe in Folge fahren ab und bringen Punkte. Sonst kommt ein Waggon dazu.
emptyTrack = Leeres Gleis
goldFactor = Gold
chainFactor = Kette
call = Waggon rufen
uncouple = Abkuppeln
uncouplesLeft =
    { $count ->
        [0] verbraucht
       *[other] noch { $count }
    }
finish = Beenden
finishQuestion = Diese Partie beenden?
finishWarning = Die Partie endet hier, und du behältst deine { $score } Punkte.
keys = Pfeile wählen, Enter spielt, U kuppelt ab.

prompt-shunt = Wähle einen Waggon: Bis dorthin dreht sich der Zug um.
prompt-uncouple = Welchen Waggon willst du abkuppeln?
prompt-lone = Ein Waggon allein lässt sich nicht rangieren. Ruf den nächsten.
prompt-first = Der erste Waggon geht nicht. Wähle einen weiter hinten.
prompt-ready = Ein Block ist bereit: Bleibt er ganz, fährt er als Nächstes ab.
prompt-lastChance = Letzte Chance! Schick einen Block los, sonst ist Schluss.
prompt-replaying = Eine Partie von { $name }.
prompt-watching = Du schaust bei dieser Partie zu.
prompt-reverse = { $count } Waggons umdrehen.
prompt-couple = Neu gekuppelt: { $one } an { $other }.
prompt-remove = Diesen Waggon abkuppeln: { $wagon }.

events-shunted = { $count } Waggons umgedreht.
events-uncoupled = Abgekuppelt: { $wagon }.
events-shipped = { $count } Waggons abgefahren
events-arrived = Angekommen: { $wagon }.
events-train = Zug: { $wagons }.

comparison-isBest = Das ist deine beste Partie.
comparison-best = Dein Rekord ist { $score }.
comparison-robot = Mit diesen Waggons schafft der Roboter { $score } Punkte in { $actions } Aktionen.
comparison-byThen = Du hattest bis dahin { $score }.

ending-dailyOver = Das war die letzte Aktion, die zählt
ending-playOn = Weiterspielen, ohne Wertung
ending-reasons-track_full = Das Gleis ist voll
ending-reasons-finished = Endstation
ending-reasons-last_action = Der Bahnhof macht Feierabend
ending-points = { $score } Punkte
ending-shipped = Waggons
ending-chain = Beste Kette
ending-line = Linie
ending-actions = Aktionen

target-title = Das heutige Ziel
target-medals-0 = Bronze
target-medals-1 = Silber
target-medals-2 = Gold
target-won = erreicht
target-next = { $medal } ab { $score }
target-you = Du
target-bot = Roboter
target-ahead = Du hast mit dem Roboter mitgehalten. Er wusste nicht mehr als du.
target-stoppedEarly = Du hast { $played } von { $ranked } gewerteten Aktionen gespielt.
target-fellBehind = In den Aktionen { $from } bis { $to } bist du am weitesten zurückgefallen: { $own } Punkte für dich, { $bot } für den Roboter.

rulebook-goal = Bring Waggons einer Farbe nebeneinander und schick sie los, bevor das Gleis voll ist.
rulebook-chapters-shunt-title = Rangieren
rulebook-chapters-shunt-text = Wähle einen Waggon, nur nicht den ersten. Alle Waggons vom ersten bis zu diesem stehen danach in umgekehrter Reihenfolge.
rulebook-chapters-shunt-house = Zurücknehmen geht nicht. Hast du nur einen Waggon, ruf den nächsten.
rulebook-chapters-ship-title = Abfahren
rulebook-chapters-ship-text = Drei oder mehr Waggons einer Farbe in Folge fahren als Block ab. Der Zug rückt zusammen, und so kann ein neuer Block entstehen: eine Kette.
rulebook-chapters-ship-house = Der Block, der am nächsten an der Lok ist, fährt zuerst ab.
rulebook-chapters-arrive-title = Ankunft
rulebook-chapters-arrive-text = Fährt nach dem Rangieren nichts ab, kommt hinten ein Waggon dazu. Aufs Gleis passen 14. Passt der neue nicht mehr darauf, endet die Partie.
rulebook-chapters-arrive-house = Ein neuer Waggon löst nie eine Abfahrt aus. Stehen mit ihm drei einer Farbe in Folge, fahren sie mit deiner nächsten Aktion ab, wenn du sie nicht trennst.
rulebook-chapters-uncouple-title = Abkuppeln
rulebook-chapters-uncouple-text = Dreimal pro Partie darfst du einen Waggon wegnehmen.
rulebook-chapters-uncouple-house = Du darfst auch jederzeit aufhören und behältst deine Punkte.
rulebook-chapters-score-title = Wertung
rulebook-chapters-score-text = Drei Waggons bringen 60 Punkte, vier 120, fünf 200. Jeder Goldwaggon verdoppelt das, bis zu dreimal. In einer Kette zählt der zweite Block doppelt, der dritte dreifach und so weiter. Das Ganze wird mit deiner Linie malgenommen. Ein leeres Gleis bringt 1.200 Punkte plus 300 pro Linie, und es kommen vier neue Waggons.
rulebook-chapters-score-house = Nach je 15 abgefahrenen Waggons steigst du eine Linie auf.
rulebook-chapters-coupling-title = Kniff: ein Paar an der Spitze
rulebook-chapters-coupling-text = Beim Rangieren entsteht nur eine neue Kupplung: Der erste Waggon trifft auf den Waggon hinter dem gewählten. Halte also ein Paar an der Spitze und wähle den Waggon direkt vor einem dritten dieser Farbe.
rulebook-chapters-blocks-title = Kniff: lange Blöcke und Gold
rulebook-chapters-blocks-text = Sie bringen am meisten. Zwei Paare zusammen sind so viel wert wie zwei Dreierblöcke, und jeder Goldwaggon verdoppelt das. Für die Goldmedaille des Tages brauchst du so viele Punkte wie ein Roboter, der nur sieht, was du siehst.
rulebook-credits = Das Spiel folgt den veröffentlichten Regeln von Shunt. Die Spielidee gehört seinem Autor.
