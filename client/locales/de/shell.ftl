languageName = Deutsch

errors-offline = Der Server antwortet nicht. Versuch es gleich noch einmal.
errors-sign_in = Deine Sitzung auf dieser Seite ist abgelaufen. Melde dich neu an.
errors-malformed = Der Server konnte das nicht lesen. Lade die Seite neu.
errors-unknown_type = Der Server kennt diese Anfrage nicht. Lade die Seite neu.
errors-too_large = Das ist zu lang zum Senden.
errors-too_fast = Das war zu viel auf einmal. Warte kurz und versuch es noch einmal.
errors-unknown_rules = Diese Partie folgt Regeln, die dieser Server nicht kennt (Version { $subject }).
errors-not_found = Unter dieser Adresse gibt es keine Seite.
errors-method_not_allowed = Der Server nimmt diese Anfrage nicht an. Lade die Seite neu.
errors-bad_token = Dieses Gerät ist nicht mehr mit seinem Profil verbunden. Es wurde nichts geändert.
errors-bad_name = Ein Name braucht 1 bis 24 Zeichen, und mindestens eines muss sichtbar sein.
errors-hello_first = Die Verbindung war noch nicht bereit. Versuch es noch einmal.
errors-unknown_room = Kein Raum hat diesen Code. Prüfe ihn oder lass dir den Link noch einmal schicken.
errors-unknown_game = Dieses Spiel gibt es auf diesem Server nicht.
errors-unknown_option = Diese Option gibt es in diesem Spiel nicht. ({ $subject })
errors-bad_option = Eine Option hat einen Wert, mit dem das Spiel nichts anfangen kann. ({ $subject })
errors-unknown_seat = Diesen Platz gibt es in diesem Spiel nicht.
errors-seat_taken = Jemand hat diesen Platz gerade genommen.
errors-not_seated = Das kann nur, wer mitspielt.
errors-not_started = Die Partie hat noch nicht begonnen.
errors-already_started = Die Partie hat schon begonnen.
errors-not_finished = Die Partie ist noch nicht zu Ende.
errors-game_over = Die Partie ist zu Ende.
errors-not_your_turn = Du bist nicht am Zug.
errors-illegal_action = Das erlauben die Regeln gerade nicht.
errors-stale = Die Partie ist inzwischen weitergegangen. Das ist der neue Stand.
errors-future_day = Das Rätsel dieses Tages gibt es noch nicht.
errors-daily_is_private = Partien zum heutigen Rätsel bleiben geheim, bis der Tag vorbei ist.
errors-host_only = Das kann nur, wer den Raum eröffnet hat.
errors-no_bots = Der Computer spielt dieses Spiel nicht.
errors-not_a_replay = Diese Datei ist keine Aufzeichnung von Tablée.
errors-newer_replay = Diese Aufzeichnung stammt aus einer anderen Version von Tablée.
errors-damaged_replay = Diese Aufzeichnung ist beschädigt oder unvollständig. Speichere sie noch einmal.
errors-room_locked = Dieser Raum ist abgeschlossen. Bitte darum, ihn zu öffnen, und versuch es dann noch einmal.
errors-removed = In diesem Raum geht es ohne dich weiter.
errors-no_spectators = In diesem Raum wird lieber ohne Publikum gespielt.
errors-room_full = In diesem Raum ist kein Platz mehr.
errors-room_worn_out = Mehr Partien passen nicht in diesen Raum. Eröffne einen neuen.
errors-unknown_member = Diese Person ist nicht mehr im Raum.
errors-not_a_spectator = Entfernt werden kann nur, wer zuschaut.
errors-no_draw = Hier ist niemand, mit dem du ein Remis vereinbaren kannst.
errors-nothing_to_claim = Du kannst den Sieg einfordern, wenn dein Gegenüber seit einer Minute weg ist: in einer Partie mit Uhr oder an einem Clubtisch.
errors-bad_chat = Eine Nachricht braucht 1 bis 300 sichtbare Zeichen.
errors-chat_full = Der Chat dieses Raums ist voll.
errors-too_many_links = Du hast zu viele Geräte und Links. Entferne einige in den Einstellungen.
errors-too_many_sockets = Es sind zu viele Verbindungen offen. Schließe einen Tab und versuch es noch einmal.
errors-too_many_rooms = Der Server kann gerade keine weiteren Räume aufnehmen.
errors-bad_key = Für einen neuen Raum braucht dieser Server sein Kennwort. Frag die Person, die ihn betreibt.
errors-bad_origin = Diese Seite kommt nicht von der Adresse des Servers.
errors-store_failed = Der Server konnte das nicht speichern. Es hat sich nichts geändert. Versuch es noch einmal.
errors-unavailable = Der Server ist ausgelastet. Versuch es gleich noch einmal.
errors-computer_failed = Der Computer konnte das nicht berechnen. Er versucht es noch einmal.
errors-opponent_deleted = Dein Gegenüber hat seine Daten gelöscht und kann nicht noch einmal spielen.
errors-unknown_pairing = Dieser Code ist falsch oder abgelaufen. Prüfe ihn im anderen Browser.
errors-not_your_seat = Dieser Code gilt für einen Platz, der nicht deiner ist.
errors-unknown_link = Dieser Link oder Code ist falsch oder zu alt. Erstelle auf deinem anderen Gerät einen neuen.
errors-link_used = Dieser Link wurde schon benutzt und gilt nur einmal. Warst du das nicht, entferne das Gerät in den Einstellungen.
errors-link_lapsed = Dieser Link ist abgelaufen. Erstelle auf deinem anderen Gerät einen neuen.
errors-link_revoked = Dieser Link wurde gesperrt. Erstelle auf deinem anderen Gerät einen neuen.
errors-too_many_players = Mehr Profile passen nicht auf dieses Gerät. Entferne zuerst eines.
errors-private_server = Dieser Server ist privat. Öffne eine Einladung oder gib auf der Startseite sein Kennwort ein.
errors-socket_blocked = Der Server antwortet, aber seine Live-Verbindung kommt nicht durch. Sag der Person Bescheid, die ihn betreibt: Ein Proxy davor muss den Upgrade-Header weitergeben.
errors-name_removed = Dieser Name wurde auf diesem Server gesperrt. Wähle einen anderen.
errors-no_push = Dieser Server verschickt keine Mitteilungen.
errors-unknown_push_service = Dieser Server kennt den Mitteilungsdienst dieses Browsers nicht. Wer ihn betreibt, kann ihn zulassen.
errors-bad_push_keys = Mit den Schlüsseln dieses Browsers kann der Server keine Mitteilungen senden.
errors-too_many_subscriptions = Du hast Mitteilungen auf zu vielen Geräten. Schalte einige aus oder entferne ein Gerät.
errors-unknown_opponent = Diese Person steht nicht mehr in deiner Gegnerliste.
errors-challenge_blocked = Diese Person nimmt deine Herausforderungen nicht an.
errors-too_many_challenges = Diese Person hat deine anderen Herausforderungen noch nicht beantwortet.
errors-seat_kept = Dieser Platz ist für die herausgeforderte Person reserviert.
errors-unknown_club = Kein Club hat diesen Code. Vielleicht wurde er gelöscht.
errors-not_in_club = Das gehört zu einem Club. Bitte ein Mitglied um den Link zum Club.
errors-removed_from_club = Die Spielleitung hat dich aus diesem Club entfernt.
errors-club_locked = Dieser Club ist gesperrt. Bitte die Spielleitung, ihn zu öffnen, und versuch es dann noch einmal.
errors-club_full = Dieser Club kann niemanden mehr aufnehmen.
errors-bad_club_name = Ein Clubname braucht 1 bis 40 Zeichen, und mindestens eines muss sichtbar sein.
errors-organiser_only = Das kann nur die Spielleitung.
errors-last_organiser = Ein Club braucht eine Spielleitung. Ernenne zuerst jemand anderen oder lösche den Club.
errors-too_many_clubs = Du bist schon in zu vielen Clubs. Verlasse zuerst einen.
errors-too_few_members = Dafür braucht es mindestens zwei verschiedene Mitglieder.
errors-too_many_tables = Dieser Club hat zu viele Tische. Beende in seinen Einstellungen den Abend und annulliere die laufenden Partien.
errors-still_playing = Eine der beiden Personen spielt noch. Trage zuerst das Ergebnis dieser Partie ein.
errors-unknown_projector = Dieser Beamer-Link ist falsch oder wurde gesperrt. Bitte die Spielleitung um einen neuen.
errors-chat_is_off = Dieser Club hat seinen Chat ausgeschaltet.
errors-run_by_club = Dieser Tisch gehört zu einem Club. Das geht deshalb nur auf der Clubseite.
errors-challenge_withdrawn = Diese Herausforderung wurde zurückgezogen.

guestTab = Zweites Profil
menu = Menü
settings = Einstellungen
rules = Regeln
print = Regeln drucken
save = Speichern
cancel = Abbrechen
close = Schließen
loading = Der Tisch wird gedeckt …
loadFailed = Das Spiel konnte nicht geladen werden.
retry = Noch einmal versuchen
reload = Seite neu laden
reconnecting = Verbinde neu … Deine Partie bleibt erhalten.
reconnectingOnTheClock = Verbinde neu … Deine Uhr läuft vielleicht.
signIn = Deine Sitzung ist abgelaufen. Neu anmelden
about = Über diesen Server

server-privateTitle = Dieser Server ist privat.
server-privateDetail = Um hier zu spielen, öffne eine Einladung von jemandem, der schon dabei ist.
server-enterKey = Ich habe das Kennwort
server-untrustedProxy = Für die Person, die diesen Server betreibt: Seinem Proxy wird nicht vertraut, daher teilen sich alle dieselben Limits. Setze --trusted-proxy.

yourName = Dein Name
nameLimit = bis zu 24 Zeichen
namePlaceholder = Sonst erfinden wir einen

home-headline = Setz dich dazu.
home-tagline = Brettspiele mit Freunden, über einen Link. Ohne Konto, ohne Installation.
home-games = Spiele
home-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
home-playerRange = { $least }–{ $most } Personen
home-minutes = { $count } Min.
home-age = Ab { $years } Jahren
home-create = Privaten Raum eröffnen
home-nothingWaits = Im Moment nichts.
home-retry = Zweiter Versuch
home-today-title = Heute
home-today-play = Noch nicht gespielt
home-today-resume = Läuft
home-today-unlisted = Gespielt, nicht gewertet
home-invited = Eingeladen?
home-codeOrLink = Raumcode oder Link
home-join = Beitreten
home-notACode = Ein Code hat 12 Buchstaben und Ziffern. Du kannst auch den ganzen Link einfügen.
home-myGames = Meine Partien
home-waitingForYou = Wartet auf dich
home-showMore = Mehr zeigen
home-rankedDaily = Tagesrätsel, gewertet
home-dailyPractice = Tagesrätsel, Übung
home-listFailed = Deine Partien konnten nicht geladen werden.
home-listStale = Diese Liste ist vielleicht nicht aktuell.
home-openRooms = Offene Tische
home-showAll = Alle { $count }
home-openReplay = Aufzeichnung öffnen
home-roomStatus-challenge = Antworten
home-roomStatus-rematch = Revanche?
home-roomStatus-rematchAsked = Revanche angefragt
home-roomStatus-chat = Neue Nachricht
home-roomStatus-challengeSent = Angefragt
home-roomStatus-declined = Abgelehnt
home-roomStatus-theirTurn = Gegner am Zug
home-roomStatus-underWay = Läuft
home-roomStatus-won = Gewonnen
home-roomStatus-lost = Verloren
home-roomStatus-drawn = Remis
home-roomStatus-over = Beendet
home-against = mit { $names }
home-solo = allein
home-nobodyYet = wartet auf Mitspieler

opponents-title = Gegner
opponents-failed = Deine Gegner konnten nicht geladen werden.
opponents-record =
    { $draws ->
        [0] { $wins } gewonnen, { $losses } verloren
       *[other] { $wins } gewonnen, { $losses } verloren, { $draws } remis
    }
opponents-playAgain = Nochmal spielen
opponents-block = Blockieren
opponents-blockQuestion = { $name } blockieren?
opponents-blockWarning = Herausforderungen dieser Person werden abgelehnt, und sie kann keine neuen schicken. Eure Partien laufen weiter. Unter „Gegner“ kannst du das zurücknehmen.
opponents-blocked = Blockiert
opponents-unblock = Freigeben

challenge-seeRules = Regeln ansehen
challenge-challengesYou = { $name } fordert dich heraus
challenge-yourSide = Deine Seite: { $seat }. Die Partie beginnt, sobald du annimmst.
challenge-waitingFor = Warten auf { $name }
challenge-sent = Deine Herausforderung steht auf der Startseite deines Gegenübers und bleibt dort, auch wenn du gehst. Du kannst auch den Link schicken.
challenge-keptFor = Reserviert für { $name }
challenge-withdraw = Zurückziehen
challenge-declined = { $name } hat abgelehnt. Du kannst jemand anderen einladen.

preview-invite = { $host } lädt dich zu { $game } ein
preview-watch = Schau { $host } bei { $game } zu

alerts-turn-title = Du bist am Zug
alerts-turn-body = { $name } hat in { $game } gezogen.
alerts-sat-title = { $name } hat Platz genommen
alerts-sat-body = Komm und spiel { $game }.
alerts-started-title = Die Partie beginnt
alerts-started-body = Du spielst { $game } mit { $name }.
alerts-rematch-title = Revanche?
alerts-rematch-body = { $name } möchte noch einmal mit dir spielen.
alerts-challenge-title = { $name } fordert dich heraus
alerts-challenge-body = In { $game } ist ein Platz für dich reserviert.
alerts-declined-title = Diesmal nicht
alerts-declined-body = { $name } hat deine Herausforderung abgelehnt.
alerts-low_time-title = Deine Zeit wird knapp
alerts-low_time-body = Mach deinen Zug in { $game }, bevor sie abläuft.
alerts-won-title = Du hast gewonnen
alerts-won-body = Deine Partie { $game } ist zu Ende.
alerts-lost-title = Du hast verloren
alerts-lost-body = Deine Partie { $game } ist zu Ende.
alerts-drawn-title = Unentschieden
alerts-drawn-body = Deine Partie { $game } ist zu Ende.
alerts-abandoned-title = Partie abgebrochen
alerts-abandoned-body = In deiner Partie { $game } hat lange niemand gezogen.

push-legend = Mitteilungen
push-name = Mitteilungen auch bei geschlossener Seite
push-hint = Wenn du am Zug bist, jemand Platz nimmt oder dich herausfordert, die Zeit knapp wird oder eine Partie endet.
push-hintFor = Für die Partien von { $name }. Jedes Profil hier wählt selbst.
push-privacy = Mitteilungen laufen verschlüsselt über den Dienst deines Browser-Herstellers.
push-offerWaiting = Mitteilung bekommen, wenn jemand Platz nimmt?
push-offerChallenge = Mitteilung bekommen, wenn die Antwort da ist?
push-offerTurns = Ein Signal, wenn du dran bist?
push-offerDetail = Das klappt auch, wenn du die Seite schließt.
push-accept = Ja
push-decline = Nein
push-turningOn = Mitteilungen werden eingeschaltet …
push-failed = Mitteilungen sind aus
push-inSettings = Du kannst sie später in den Einstellungen einschalten.
push-turnedOn = Mitteilungen sind an. Du kannst diese Seite schließen.
push-obstacles-server = Dieser Server verschickt keine Mitteilungen.
push-obstacles-insecure = Mitteilungen brauchen HTTPS, und dieser Server nutzt nur HTTP.
push-obstacles-install = Auf iPhone und iPad bekommt nur die installierte App Mitteilungen. Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“.
push-obstacles-browser = Dieser Browser kann keine Mitteilungen empfangen. Öffne Tablée in deinem üblichen Browser.
push-obstacles-denied = Der Browser hat Mitteilungen nicht erlaubt. Du kannst sie in seinen Einstellungen für diese Seite erlauben.
push-obstacles-service = Der Browser erreicht seinen Mitteilungsdienst nicht. Vielleicht ist er in den Einstellungen ausgeschaltet.

workshop = Die Werkstatt

handicap-label = Handicap: Wer bekommt Hilfe?
handicap-mark = Handicap
handicap-even = Niemand. Gleiche Chancen für beide.
handicap-me = Ich
handicap-friend = Gegner
handicap-robot = Roboter
handicap-steps =
    { $steps ->
        [one] { $steps } Stufe Hilfe.
       *[other] { $steps } Stufen Hilfe.
    }
handicap-value =
    { $steps ->
        [one] { $name }: { $steps } Stufe Hilfe
       *[other] { $name }: { $steps } Stufen Hilfe
    }

create-side = Deine Seite
create-random = Zufall
create-randomDescription = Das Los bestimmt deine Seite.
create-more = Weitere Optionen
create-submit = Raum eröffnen

waiting-inviteHeadline = Jemanden einladen
waiting-joinHeadline = Hier ist ein Platz für dich
waiting-startsWhenFull = Die Partie beginnt, sobald beide Plätze besetzt sind.
waiting-awaitedBy = { $name } wartet. Deine Seite: { $seat }.
waiting-freeSeat = Freier Platz
waiting-sit = Mitspielen
waiting-sitAs = Platz nehmen: { $seat }
waiting-swap = Lieber diesen Platz nehmen
waiting-stand = Platz verlassen
waiting-link = Einladungslink
waiting-share-label = Einladung senden
waiting-share-message = Spiel mit mir! Dein Platz wartet:
waiting-copy = Kopieren
waiting-copied = Kopiert
waiting-copyByHand = Der Link ist markiert: Kopiere ihn von dort.
waiting-code = Raumcode
waiting-qr = QR-Code des Einladungslinks
waiting-scan = Scanne den QR-Code mit dem Handy oder tippe den Code auf der Startseite ein.
waiting-typeCode = Du kannst ihn auf der Startseite eintippen.
waiting-reach-computer = Dieser Link funktioniert nur auf diesem Computer.
waiting-reach-network = Dieser Link funktioniert nur in diesem Netz, etwa im selben WLAN.
waiting-reach-anywhere = Dieser Link funktioniert überall.
waiting-toShare = Für Freunde an anderen Orten startest du den Server so:
waiting-tunnel-connecting = Ein Link, der überall funktioniert, ist unterwegs und erscheint gleich hier.
waiting-tunnel-not_installed = Damit der Link überall funktioniert, braucht der Server cloudflared. Installiere es, dann ändert sich der Link hier.
waiting-tunnel-unreachable = Der Tunnel bekommt keine Verbindung. Prüfe den Internetzugang des Servers. Er versucht es weiter.
waiting-tunnel-stopped = Der Tunnel ist ausgefallen und wird neu gestartet. Der Grund steht im Protokoll des Servers.
waiting-alone = Allein ausprobieren: einen zweiten Tab mit anderem Profil öffnen

room-you = du
room-away = weg
room-present = da
room-reconnecting = verbindet
room-wins = Gewonnene Partien: { $count }
room-draws = { $count } remis
room-turnIn = Du bist in { $game } am Zug.
room-watching = Publikum:
room-yourTurn = Dein Zug
room-resign = Aufgeben
room-resignQuestion = Diese Partie aufgeben?
room-resignWarning = Dein Gegenüber gewinnt sofort. Danach kannst du um eine Revanche bitten.
room-twoInARow = Das sind zwei Siege in Folge.
room-rematchWithStep = Revanche mit einer Stufe Hilfe für { $name }
room-stepOffered = { $name } möchte eine Revanche mit einer Stufe Hilfe für { $helped }.
room-offerDraw = Remis anbieten
room-drawOffered = Du hast Remis angeboten.
room-drawOfferedBy = Remis?
room-drawRefused = Kein Remis: Es geht weiter.
room-accept = Annehmen
room-decline = Ablehnen
room-withdraw = Zurückziehen
room-opponentAbsent = Dein Gegenüber ist nicht am Tisch.
room-noResult = Kein Ergebnis
room-opponentLeft = Dein Gegenüber ist gegangen.
room-claimIn = Sieg einfordern in { $time }.
room-claim = Sieg einfordern
room-keepPlaying = Weiterspielen
room-rematch = Revanche, Seiten tauschen
room-acceptRematch = Revanche annehmen
room-rematchOffered = { $name } möchte eine Revanche.
room-gameOffered = { $name } schlägt { $game } vor.
room-otherRematch = Anders weiterspielen
room-moveTo = Zu { $game } wechseln
room-replay = Partie ansehen
room-replays = Aufzeichnungen
room-gameNumber = Partie { $number }
room-rematchAsked = Warten auf dein Gegenüber …
room-notArrived = fehlt noch
room-awaited = { $name } hat die Partie noch nicht gesehen.
room-clocksWait = Die Uhren warten.
room-understood = OK
room-noRematch = Vorerst keine Revanche.
room-formerPlayer = Früheres Profil
room-leftForGood = Die andere Person ist gegangen und hat ihre Daten gelöscht.
room-nobodyToRematch = Für eine Revanche ist niemand mehr da.
room-spectator = schaut zu
room-hasLeft = ist gegangen und kann wiederkommen
room-seatFreed = Dein Platz wurde vor dem Start wieder freigegeben. Du kannst dich neu setzen.
room-notSentYet = noch nicht gesendet
room-clockUnknown = Stand der Uhr, als die Verbindung abriss

endings-resigned = { $name } hat aufgegeben.
endings-agreed = Beide haben sich auf Remis geeinigt.
endings-out_of_time = Die Zeit von { $name } ist abgelaufen.
endings-left = { $name } hat die Partie verlassen.
endings-abandoned = Die Partie wurde abgebrochen.
endings-awarded = Die Spielleitung hat das Ergebnis festgelegt.
endings-voided = Die Spielleitung hat die Partie annulliert. Sie zählt für niemanden.

bot-play = Gegen den Computer
bot-level = Stufe
bot-choose = Stufe und Seite wählen
bot-chooseHint = Für Partien gegen den Computer.
bot-start = Spielen
bot-add = Roboter holen
bot-tryLevel = Weiter: { $level }
bot-levels-easy = Leicht
bot-levels-medium = Mittel
bot-levels-hard = Schwer
bot-names-easy = Roboter (leicht)
bot-names-medium = Roboter (mittel)
bot-names-hard = Roboter (schwer)

solo-resign = Aufgeben
solo-resignQuestion = Diese Partie aufgeben?
solo-resignWarning = Die Partie endet hier. Danach kannst du eine neue beginnen.
solo-again = Nochmal spielen
solo-practise = Nochmal, ohne Wertung

daily-leaderboard = Rangliste
daily-noPeeking = Nicht spicken!
daily-whyPrivate = Hier spielt jemand das heutige Rätsel. Wenn der Tag vorbei ist, dürfen alle zuschauen. Probier es bis dahin doch selbst!
daily-play = { $game } des Tages spielen
daily-title = { $game } des Tages
daily-place = Platz { $rank } von { $players }
daily-medals = Bronze ab { $bronze }, Silber ab { $silver }, Gold ab { $gold }: So viel schafft der Roboter.
daily-rank = Platz
daily-player = Name
daily-nobodyYet = Noch steht niemand in der Liste. Der erste Platz ist frei.
daily-nobody = An diesem Tag stand niemand in der Liste.
daily-today = Heute
daily-backToToday = Zurück zu heute
daily-dayBefore = Tag davor
daily-dayAfter = Tag danach
daily-next = Nächstes Rätsel in { $time }
daily-playRanked = Heutiges Rätsel spielen
daily-practise = Nochmal, ohne Wertung
daily-playPast = Diesen Tag spielen, ohne Wertung
daily-unfinished = Deine gewertete Partie ist noch nicht zu Ende.
daily-resume = Gewertete Partie fortsetzen
daily-record = Deine Bilanz
daily-streak = Tage in Folge
daily-daysPlayed = Gespielte Tage
daily-bestDaily = Bester Tag
daily-best = Beste Partie
daily-ranked = Gewertet
daily-practice = Übung
daily-isRanked = Das ist deine gewertete Partie.
daily-isPractice = Diese Partie ist eine Übung und wird nicht gewertet.
daily-stoppedByHelp = Diese Partie wird nicht mehr gewertet, weil du einen Tipp genutzt oder das Rätsel in einer anderen Partie geöffnet hast.
daily-stoppedAtMidnight = Der Tag dieses Rätsels ist vorbei. Was du jetzt spielst, wird nicht gewertet.
daily-yourRanked = Deine gewertete Partie:
daily-listAs = Mein Name in der Liste
daily-save = Speichern
daily-share = Mein Ergebnis kopieren
daily-shared = Dein Ergebnis, ohne etwas zu verraten
daily-copyByHand = Der Text ist markiert: Kopiere ihn von dort.
daily-inARow =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-watchRobot = Partie des Roboters ansehen
daily-wasWritten = Dieses Brett ist das heutige Rätsel.
daily-badDate = Das Datum in diesem Link ist nicht lesbar. Ein Datum schreibt man so: 2027-03-01.

missing-unknown_club = Diesen Club gibt es nicht
missing-not_in_club = Nur für Mitglieder
missing-removed_from_club = Zeit für einen anderen Tisch
missing-challenge_withdrawn = Diesmal nicht
missing-socket_blocked = Das Spiel bekommt keine Verbindung
missing-unknown_room = Niemand an diesem Tisch
missing-room_locked = Die Tür ist zu
missing-removed = Zeit für einen anderen Tisch
missing-no_spectators = Eine private Partie
missing-room_full = Volles Haus
missing-unknown_rules = Eine Partie aus einer anderen Version
missing-page = Nichts auf diesem Tisch
missing-home = Zurück zu den Spielen

oneDevice-start = Zu zweit an einem Gerät
oneDevice-hint = Ein Duell, abwechselnd auf diesem Bildschirm.
oneDevice-curtainHint = Zwischen den Zügen fällt ein Vorhang.
oneDevice-player = Person { $number }
oneDevice-pass = Gib das Gerät an { $name } weiter.
oneDevice-swap = Seiten tauschen
oneDevice-saving = Der Zug wird gespeichert …
oneDevice-lookAway = Sonst darf niemand hinsehen.
oneDevice-lift = Ich bin { $name }

club-clubs = Clubs
club-pitch = Ein Spieleabend für Familie, Klasse oder Verein: ein Link, Paarungen und eine Tabelle.
club-start = Club gründen
club-startHint = Du übernimmst die Spielleitung und bekommst einen Link zum Weitergeben.
club-name = Name des Clubs
club-create = Club gründen
club-invited = Du bist in diesen Club eingeladen. Ein Name genügt.
club-join = Dem Club beitreten
club-back = Zurück zum Club
club-reconnecting = Verbinde neu … Diese Seite ist vielleicht nicht aktuell.
club-headcount =
    { $members ->
        [one] { $here } anwesend · { $members } Mitglied
       *[other] { $here } anwesend · { $members } Mitglieder
    }
club-inviteFirst = Gib den Link weiter oder zeig die Beamer-Ansicht.
club-pairWhenReady = Wenn alle da sind, lose eine Runde aus. Alle landen automatisch an ihrem Tisch.
club-waitHere = Bleib hier: Wenn eine Runde beginnt, kommst du an deinen Platz. Oder tippe auf einen Namen, um jemanden herauszufordern.
club-yourGameIsOn = Deine Partie läuft.
club-yourBye = Du setzt diese Runde aus und bekommst dafür einen Punkt.
club-toTable = Zu meinem Tisch
club-invite = Leute einladen
club-code = Clubcode
club-shareMessage = Komm in unseren Spieleclub:
club-isLocked = Der Club ist gesperrt: Niemand kann neu beitreten.
club-projector = Beamer
club-tables = Tische
club-round = Runde { $number }
club-won = { $name } hat gewonnen
club-voided = Annulliert
club-awarded = Von der Spielleitung entschieden
club-friendly = Zählt nicht
club-bye = { $name } setzt diese Runde aus.
club-result-title = Ergebnis eintragen
club-result-of = Ergebnis eintragen: { $pair }
club-result-wins = { $name } gewinnt
club-result-draw = Remis
club-result-void = Annulliert: zählt für niemanden
club-result-stops = Die Partie endet sofort. Du kannst das Ergebnis später ändern.
club-result-replaces = Der Tisch, die Aufzeichnung und die Tabelle zeigen dann dieses Ergebnis.
club-evenings = Abende
club-whichEvening = Abend
club-noEvenings = Es gab noch keinen Spieleabend.
club-projectorLink-about = Öffne diesen Link auf dem großen Bildschirm. Er zeigt den Clubcode, die Bretter und die Tabelle, ohne dem Club beizutreten.
club-projectorLink-label = Beamer-Link
club-projectorLink-open = Hier öffnen
club-projectorLink-revoke = Link sperren
club-projectorLink-revokeQuestion = Den Beamer-Link sperren?
club-projectorLink-revokeWarning = Alle Bildschirme mit diesem Link bleiben dann leer. Du kannst danach einen neuen erstellen.
club-pair = Nächste Runde auslosen
club-pairThem =
    { $count ->
        [one] { $count } Person auslosen
       *[other] { $count } Personen auslosen
    }
club-whoPlays = Wer spielt: { $count } von { $members }
club-stillPlaying = spielt noch
club-busy = { $name } (spielt noch)
club-notPlaying = spielt nicht mit
club-leftOut =
    { $count ->
        [one] { $count } Mitglied spielt noch und ist nicht dabei.
       *[other] { $count } Mitglieder spielen noch und sind nicht dabei.
    }
club-oddOneOut = Wer übrig bleibt, bekommt
club-aBye = Ein Freilos (ein Punkt)
club-seatTwo = Neuer Tisch
club-seatThem = Tisch eröffnen
club-places-0 = Fängt an
club-places-1 = Spielt danach
club-challenge = { $name } herausfordern
club-challengeThem = Herausfordern
club-sendChallenge = Herausforderung senden
club-standings = Tabelle
club-period = Zeitraum
club-evening = Dieser Abend
club-lastEvening = Letzter Abend
club-allTime = Gesamt
club-columns-points = Punkte
club-columns-wins = Siege
club-columns-draws = Remis
club-columns-losses = Niederlagen
club-columns-byes = Freilose
club-columns-tieBreak = Punkte der Gegner
club-initials-points = Pkt
club-initials-wins = S
club-initials-draws = R
club-initials-losses = N
club-initials-byes = F
club-initials-tieBreak = Geg
club-scoring = Ein Sieg (S) oder Freilos (F) bringt einen Punkt, ein Remis (R) einen halben.
club-tieBreak = Bei Gleichstand entscheiden die Punkte der Gegner (Geg): Die höhere Summe liegt vorn.
club-download = Als CSV herunterladen
club-organiser = Spielleitung
club-shownName = Name in diesem Club
club-plays-name = Spielt in den Runden mit
club-plays-hint = Wird mit ausgelost, wenn anwesend, und steht in der Tabelle.
club-isOrganiser-name = Spielleitung
club-isOrganiser-hint = Kann Runden auslosen und den Club verwalten oder löschen.
club-remove = Aus dem Club entfernen
club-removeQuestion = { $name } entfernen?
club-removeWarning = Dieses Profil kann nicht wiederkommen. Seine Ergebnisse bleiben in den gespielten Abenden stehen.
club-leave = Club verlassen
club-leaveQuestion = Diesen Club verlassen?
club-leaveWarning = Laufende Partien dort gibst du damit auf. Deine Ergebnisse bleiben und zählen wieder, wenn du zurückkommst.
club-settings = Club verwalten
club-locked-name = Club sperren
club-locked-hint = Niemand kann neu beitreten, auch nicht mit dem Link.
club-chat-name = Chat erlauben
club-chat-hint = An den Tischen des Clubs.
club-challengesCount-name = Freie Partien zählen
club-challengesCount-hint = Ab jetzt bringen auch Partien Punkte, zu denen sich Mitglieder selbst herausfordern.
club-voidGames-name = Laufende Partien annullieren ({ $count })
club-voidGames-hint = Sie zählen für niemanden, und offene Herausforderungen werden zurückgezogen.
club-endEvening-label = Abend beenden
club-endEvening-question = Diesen Abend beenden?
club-endEvening-warning = Mit der nächsten Runde beginnt ein neuer Abend. Diesen findest du unter „Abende“.
club-deleteClub-label = Club löschen
club-deleteClub-question = Diesen Club löschen?
club-deleteClub-warning = Link, Mitglieder und Tabelle werden für immer gelöscht.
club-dailies = Tagesrätsel
club-day = Tag
club-week = Woche
club-days = Tage
club-weekOf = Woche vom { $date }
club-earlier = Früher
club-later = Später
club-nobodyPlayed = Niemand stand in der Liste.

houseRule = Unsere Regel:

chat-phrases-hello = Hallo!
chat-phrases-good_luck = Viel Glück!
chat-phrases-well_played = Gut gespielt!
chat-phrases-oops = Hoppla!
chat-phrases-one_moment = Moment …
chat-phrases-thanks = Danke!
chat-phrases-good_game = Schöne Partie!
chat-chat = Chat
chat-unread = Chat, { $count } ungelesen
chat-message = Nachricht
chat-send = Senden
chat-mute = Chat stummschalten
chat-muted = Der Chat ist stumm: Nachrichten der anderen sind ausgeblendet.
chat-empty = Noch hat niemand etwas geschrieben.

clock-clock = Uhr
clock-all = Alle Uhren
clock-none = Ohne Uhr
clock-days =
    { $count ->
        [one] { $count } Tag pro Zug
       *[other] { $count } Tage pro Zug
    }
clock-day = T
clock-hour = h
clock-minutes = { $minutes } Min. + { $increment } s pro Zug
clock-seconds = { $seconds } s + { $increment } s pro Zug

host-configure = Spiel oder Optionen ändern
host-game = Spiel
host-freeSeat = Diesen Platz freigeben
host-access = Wer darf rein?
host-locked-name = Raum abschließen
host-locked-hint = Niemand kommt neu hinein, auch nicht mit dem Link.
host-spectators-name = Publikum erlauben
host-spectators-hint = Wer keinen Platz hat, darf zuschauen.
host-listed-name = Unter den offenen Tischen zeigen
host-listed-hint = Alle auf diesem Server können einen freien Platz nehmen.
host-remove = Entfernen
host-removeQuestion = Diese Person aus dem Publikum entfernen?
host-removeWarning = { $name } kann dann nicht wiederkommen, und der Raum wird abgeschlossen.
host-keyTitle = Dieser Server hat ein Kennwort
host-key = Kennwort des Servers
host-keyHint = Du brauchst es nur, um einen Raum zu eröffnen. Frag die Person, die den Server betreibt. Dieser Browser merkt es sich.
host-wrongKey = Das ist nicht das Kennwort.
host-proceed = Weiter

replay-title = Gespeicherte Partie ansehen
replay-replayOf = Aufzeichnung von { $game }
replay-unavailable = Diese Aufzeichnung lässt sich nicht zeigen
replay-room = Raum
replay-wrongMove = Zug { $move } verstößt gegen die Regeln.
replay-tooLarge = Diese Datei ist zu groß für eine Aufzeichnung von Tablée.
replay-toRoom = Zum Raum
replay-choose = Datei auswählen
replay-orDrop = Du kannst sie auch auf diese Seite ziehen.
replay-dropNow = Lass die Datei los, um sie anzusehen
replay-whereFrom = Um eine Partie zu speichern, öffne ihre Aufzeichnung und wähle „Teilen“.
replay-share = Teilen
replay-shareTitle = Diese Aufzeichnung teilen
replay-link = Link zu dieser Aufzeichnung
replay-download = Partie herunterladen
replay-fileHint = Eine kleine JSON-Datei, die jeder Tablée-Server abspielen kann, auch wenn es den Raum nicht mehr gibt.
replay-position = Stelle in der Partie
replay-step = Schritt { $step } von { $last }
replay-speed = Tempo
replay-keys = Pfeiltasten für Schritte, Leertaste zum Abspielen, Pos1 und Ende zum Springen.
replay-controls-first = Zum Anfang
replay-controls-previous = Schritt zurück
replay-controls-play = Abspielen
replay-controls-pause = Pause
replay-controls-next = Schritt vor
replay-controls-last = Zum Ende

review-short = Analyse
review-working = Die Partie wird analysiert …
review-side = Aus Sicht von
review-chance = { $side }: { $chance } Siegchance.
review-heading = Runde { $round }: −{ $cost } Siegchance.
review-faultless = Keine groben Fehler.
review-marked = Die markierten Züge kosteten am meisten.
review-strongReply = Der Zug war gut, aber die Antwort war stark.
review-next = Nächster wichtiger Zug
review-played = Wie gespielt
review-better = Besserer Zug
review-tryAgain = Ab hier neu versuchen

players-title = Profile auf diesem Gerät
players-why = Jedes Profil hat einen eigenen Namen, eigene Partien und Ergebnisse.
players-switch = Profil wechseln
players-add = Profil hinzufügen
players-notMe = Nicht { $name }?
players-newName = Name des neuen Profils
players-remove = Entfernen
players-removeNamed = { $name } entfernen
players-removeQuestion = Von diesem Gerät entfernen?
players-removeWarning = Dieses Gerät vergisst die Lektionen und Notizen von { $name }. Auf dem Server wird nichts gelöscht. Spielt aber kein anderes Gerät mit diesem Profil, sind seine Partien für immer unerreichbar.
players-dormant =
    { $count ->
        [one] { $count } Profil ist nicht mehr verbunden. Dieses Gerät versucht es weiter.
       *[other] { $count } Profile sind nicht mehr verbunden. Dieses Gerät versucht es weiter.
    }
players-removeDormant = Getrennte Profile entfernen
players-removeDormantWarning = Falls der Server sie eines Tages wieder kennt, kommen sie hier nicht zurück.
players-unlinked-title = Dieses Gerät ist nicht mehr verbunden
players-unlinked-why = Dein Profil wurde auf einem anderen Gerät getrennt oder gelöscht, oder der Server findet seine Daten nicht. Findet er sie wieder, kommen deine Partien von selbst zurück.
players-unlinked-startingAnew = Wenn du jetzt eine Partie beginnst, entsteht ein neues Profil.
players-unlinked-continue = Mit neuem Profil spielen
players-nothingKept-title = Dieser Browser vergisst dich
players-nothingKept-detail = Wenn du diese Seite schließt oder neu lädst, verlierst du deinen Platz. Erlaube vorher Cookies für diese Seite oder öffne den Link in deinem üblichen Browser.

seatQuestion-question = Ist einer dieser Plätze deiner?
seatQuestion-iAm = Ich bin { $name }
seatQuestion-justWatching = Nein, ich schaue nur zu
seatQuestion-watchAs = Mit meinem Namen zuschauen
seatQuestion-haveSeat = Ich spiele hier mit

linking-title = Gerät verbinden
linking-give = Auf einem anderen Gerät als { $name } spielen
linking-whyLink = Ein privater Link bringt deinen Namen und deine Partien dorthin. Er gilt einmal, einen Tag lang.
linking-make = Privaten Link erstellen
linking-link = Privater Link
linking-code = Code dazu
linking-qr = QR-Code des privaten Links
linking-keepSecret = Öffne den Link auf deinem anderen Gerät. Zeig ihn niemandem: Wer ihn hat, kann mit deinem Profil spielen.
linking-ended = Dieser Link wurde benutzt oder gesperrt und lässt niemanden mehr herein. Deine Geräte stehen in den Einstellungen.
linking-take = Deine Partien auf dieses Gerät holen
linking-whereFrom = Öffne auf deinem bisherigen Gerät das Menü, wähle „Gerät verbinden“ und erstelle einen privaten Link.
linking-codeOrLink = Code oder Link
linking-whichBrowser = Über einen Link in einer Chat-App gekommen? Tippe ihn noch einmal an: Die App hat vielleicht einen eigenen Browser.
linking-allLost = Kein Gerät mehr, oder die Adresse hat sich geändert? Wer den Server betreibt, kann dir mit „tablee link“ einen Link erstellen.
linking-offer = Mit diesem Link spielt dieses Gerät als { $name }, in allen Partien dieses Profils.
linking-bothStay = { $name } bleibt auch hier. Im Menü wechselst du zwischen beiden.
linking-onlyYours = Mach nur weiter, wenn du das bist. Die anderen Geräte dieses Profils sehen alles, was du in einer Partie siehst.
linking-alreadyHere = { $name } ist schon auf diesem Gerät und braucht keinen Link.
linking-playAs = Als { $name } spielen
linking-otherCode = Anderen Link verwenden

settingsPage-you = Du
settingsPage-nameSaved = Dein Name ist gespeichert.
settingsPage-browser = In diesem Browser
settingsPage-language = Sprache
settingsPage-theme = Aussehen
settingsPage-themes-system = System
settingsPage-themes-light = Hell
settingsPage-themes-dark = Dunkel
settingsPage-whenYourTurn = Wenn du am Zug bist
settingsPage-sound-name = Ton abspielen
settingsPage-sound-hint = Zwei leise Töne und die Geräusche am Tisch.
settingsPage-notify = Hinweis anzeigen
settingsPage-notifyHints-usual = Solange die Partie in einem Tab offen ist, den du gerade nicht ansiehst.
settingsPage-notifyHints-blocked = Der Browser hat Hinweise nicht erlaubt. Du kannst sie in seinen Einstellungen für diese Seite erlauben.
settingsPage-notifyHints-impossible = Dieser Browser kann hier keine Hinweise zeigen: Sie brauchen HTTPS und auf dem iPhone die installierte App.
settingsPage-devices = Deine Geräte
settingsPage-noAccount = Es gibt kein Konto: Deine Geräte sind deine Schlüssel. Hast du zwei und verlierst eines, bleibt alles erhalten.
settingsPage-someDevice = Ein Gerät oder Programm
settingsPage-thisDevice = Dieses Gerät
settingsPage-seen = Zuletzt gesehen: { $when }
settingsPage-notSeen = Länger nicht gesehen
settingsPage-unusedLink = Unbenutzter privater Link
settingsPage-lapsesIn = Läuft in höchstens { $hours } Std. ab
settingsPage-removeQuestion = „{ $name }“ entfernen?
settingsPage-removeWarning = Es spielt dann nicht mehr mit deinem Profil. Deine Partien bleiben auf deinen anderen Geräten.
settingsPage-revokeWarning = Der Link funktioniert dann nicht mehr.
settingsPage-data = Deine Daten
settingsPage-whatIsKept = Der Server speichert deinen Namen, deine Partien, deine Nachrichten und deine Tagesergebnisse.
settingsPage-inBackups =
    { $days ->
        [one] Gelöschtes bleibt noch eine Weile in den Sicherungen des Servers. Sie umfassen den letzten Tag, an dem er lief.
       *[other] Gelöschtes bleibt noch eine Weile in den Sicherungen des Servers. Sie umfassen die letzten { $days } Tage, an denen er lief.
    }
settingsPage-inOwnBackups = Wer den Server betreibt, hat vielleicht Sicherungen, in denen gelöschte Daten bleiben.
settingsPage-erase = Meine Daten löschen
settingsPage-eraseQuestion = Die Daten von { $name } löschen?
settingsPage-eraseWarning = Dein Name, deine Nachrichten und Ergebnisse werden auf allen Geräten für immer gelöscht, und du gibst deine laufenden Partien auf. Deine Gegner behalten die Züge, ohne deinen Namen.
settingsPage-othersKeep = Die anderen Profile auf diesem Gerät verlieren nichts.
settingsPage-nothingToErase = Dieses Gerät ist mit keinem Profil verbunden. Es gibt also nichts zu löschen.
settingsPage-erased = Deine Daten wurden gelöscht.

tooOld-0 = Dieser Browser ist zu alt
tooOld-1 = Tablée braucht mindestens Safari 15.4 (iOS 15.4 auf iPhone oder iPad), Chrome 108, Edge 108 oder Firefox 121.
tooOld-2 = Aktualisiere dieses Gerät oder seinen Browser, oder öffne denselben Link auf einem anderen.
