### All that is not one game's. Players may be children, so keep the words plain.
### An id is a path, with "-" between its parts. Parts that are numbers make a list.

# This language's name for itself, as the menu shows it.
languageName = English

errors-offline = The server is not answering. Try again in a moment.
errors-sign_in = Your session with this site has ended. Sign in again.
errors-malformed = The server could not read that. Try reloading the page.
errors-unknown_type = The server does not know that request. Try reloading the page.
errors-too_large = That is too long to send.
errors-too_fast = That was too much at once. Wait a moment and try again.
errors-unknown_rules = This game was played with rules that this server does not know (version { $subject }).
errors-not_found = There is no page at this address.
errors-method_not_allowed = The server does not take that request. Try reloading the page.
errors-bad_token = This device is no longer linked to its player, so nothing was done.
errors-bad_name = A name needs 1 to 24 characters, with something visible among them.
errors-hello_first = The connection was not ready. Try again.
errors-unknown_room = No room has this code. Check it, or ask your friend for the link again.
errors-unknown_game = This server does not have that game.

# $subject is the option's name in the protocol, which is not translated. So it is in the next
# message.
errors-unknown_option = This game has no such option. ({ $subject })
errors-bad_option = An option has a value that the game cannot use. ({ $subject })
errors-unknown_seat = This game has no such seat.
errors-seat_taken = Someone has just taken that seat.
errors-not_seated = Only the players can do that.
errors-not_started = The game has not started yet.
errors-already_started = The game has already started.
errors-not_finished = The game is not over yet.
errors-game_over = The game is over.
errors-not_your_turn = It is not your turn.
errors-illegal_action = The rules do not allow that now.
errors-stale = The game had moved on. This is where it stands now.
errors-future_day = That day’s puzzle is not out yet.
errors-daily_is_private = A game of today’s puzzle stays private until the day is over.
errors-host_only = Only the host can do that.
errors-no_bots = The computer does not play this game.
errors-not_a_replay = That file is not a Tablée replay.
errors-newer_replay = That replay comes from another version of Tablée.
errors-damaged_replay = That replay is damaged, or was cut short. Try saving it again.
errors-room_locked = The host has locked this room. Ask them to unlock it, then try again.
errors-removed = The host has chosen to go on without you.
errors-no_spectators = The players of this room would rather not be watched.
errors-room_full = This room cannot take anyone else.
errors-room_worn_out = This room has had as much play as it can hold. Open a new one.
errors-unknown_member = That person is no longer in the room.
errors-not_a_spectator = Only a spectator can be removed.
errors-no_draw = There is nobody here to agree a draw with.
errors-nothing_to_claim = You can claim the win once your opponent has been away for a minute, in a timed game or at a club’s table.
errors-bad_chat = A message needs 1 to 300 visible characters.
errors-chat_full = This room’s chat is full.
errors-too_many_links = You have too many devices and links. Remove some in Settings.
errors-too_many_sockets = Too many connections are open. Close a tab and try again.
errors-too_many_rooms = The server cannot take more rooms just now.
errors-bad_key = This server needs its key to create a room. Ask whoever runs it.
errors-bad_origin = This page does not come from the server’s own address.
errors-store_failed = The server could not save that, so nothing changed. Try again.
errors-unavailable = The server is busy. Try again in a moment.
errors-computer_failed = The computer could not work that out. It is trying again.
errors-opponent_deleted = Your opponent has deleted their data, so cannot play again.
errors-unknown_pairing = That code is wrong or has lapsed. Check it on the other browser.
errors-not_your_seat = That code asks for a seat that is not yours.
errors-unknown_link = That link or code is wrong, or too old. Make a new one on your other device.
errors-link_used = That link has been used, and works only once. If that was not you, remove the device in Settings.
errors-link_lapsed = That link has lapsed. Make a new one on your other device.
errors-link_revoked = That link has been revoked. Make a new one on your other device.
errors-too_many_players = This device has as many players as it can keep. Remove one first.
errors-private_server = This server is private. Open an invite, or give its key on the home page.
errors-socket_blocked = The server answers, but its live connection does not get through. Tell whoever runs it: a proxy in front of it must pass on the Upgrade header.
errors-name_removed = Whoever runs this server has removed that name. Choose another.
errors-no_push = This server sends no alerts.
errors-unknown_push_service = This server does not know this browser’s alert service. Whoever runs it can allow it.
errors-bad_push_keys = This browser gave keys that the server cannot use for alerts.
errors-too_many_subscriptions = You have alerts on too many devices. Turn some off, or remove a device.
errors-unknown_opponent = That player is no longer among your opponents.
errors-challenge_blocked = That player is not taking your challenges.
errors-too_many_challenges = That player has yet to answer your other challenges.
errors-seat_kept = That seat is kept for the player who was challenged.
errors-unknown_club = No club has this code. It may have been deleted.
errors-not_in_club = This belongs to a club. Ask one of its members for the club’s link.
errors-removed_from_club = An organiser has removed you from this club.
errors-club_locked = This club is locked. Ask an organiser to unlock it, then try again.
errors-club_full = This club cannot take anyone else.
errors-bad_club_name = A club’s name needs 1 to 40 characters, with something visible among them.
errors-organiser_only = Only an organiser can do that.
errors-last_organiser = A club needs an organiser. Make someone else one first, or delete the club.
errors-too_many_clubs = You are in as many clubs as you can be. Leave one first.
errors-too_few_members = It takes at least two different members.
errors-too_many_tables = This club has too many tables. In its settings, end the evening and void the games in play.
errors-still_playing = One of those two is still playing. Give that game a result first.
errors-unknown_projector = This projector link is wrong, or has been revoked. Ask an organiser for a new one.
errors-chat_is_off = This club has turned its chat off.
errors-run_by_club = This table belongs to a club, so that is done from the club’s page.
errors-challenge_withdrawn = That challenge has been withdrawn.

# Marks a second tab, in which one person tries a game as the other player.
guestTab = Second player
menu = Menu
settings = Settings
rules = Rules
print = Print the rules
save = Save
cancel = Cancel
close = Close
loading = Laying the table…
loadFailed = The game could not be loaded.
retry = Try again
reload = Reload the page
reconnecting = Reconnecting… Your game is safe.
reconnectingOnTheClock = Reconnecting… Your clock may be running.
signIn = Your session has ended. Sign in again
about = About this server

server-privateTitle = This server is private.
server-privateDetail = To play here, open an invite from someone who does.
server-enterKey = I have the key
server-untrustedProxy = For whoever runs this server: its proxy is not trusted, so all visitors share one set of limits. Set --trusted-proxy.

yourName = Your name
nameLimit = up to 24 characters
namePlaceholder = Or we make one up

home-headline = Pull up a chair.
home-tagline = Board games with friends, from one link. No account, nothing to install.
home-games = Games
home-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
home-playerRange = { $least }–{ $most } players
home-minutes = { $count } min
home-age = Age { $years }+
home-create = Create a private room
home-nothingWaits = Nothing just now.

# A game that takes another up again from one of its turns.
home-retry = Second try
home-today-title = Today
home-today-play = Not played yet
home-today-resume = Under way
home-today-unlisted = Played, not listed
home-invited = Been invited?
home-codeOrLink = Room code or link
home-join = Join
home-notACode = A code has 12 letters and digits. You can also paste the whole link.
home-myGames = My games
home-waitingForYou = Waiting for you
home-showMore = Show more
home-rankedDaily = Ranked daily
home-dailyPractice = Daily practice
home-listFailed = Your games could not be loaded.
home-listStale = This list may be out of date.
home-openRooms = Open tables
home-showAll = Show all { $count }
home-openReplay = Open a replay file

# A verb, on a challenge that awaits an answer. These tags must be short.
home-roomStatus-challenge = Answer
home-roomStatus-rematch = Wants a rematch
home-roomStatus-rematchAsked = Rematch asked
home-roomStatus-chat = New message
home-roomStatus-challengeSent = Challenge sent
home-roomStatus-declined = Declined
home-roomStatus-theirTurn = Their turn
home-roomStatus-underWay = Under way
home-roomStatus-won = Won
home-roomStatus-lost = Lost
home-roomStatus-drawn = Drawn
home-roomStatus-over = Over

# Follows a game's title in a list. $names are the other players.
home-against = with { $names }

# Follows a game's title in a list, as the next message does.
home-solo = on your own
home-nobodyYet = waiting for a friend

opponents-title = Opponents
opponents-failed = Your opponents could not be loaded.
opponents-record =
    { $draws ->
        [0] You won { $wins }, lost { $losses }
       *[other] You won { $wins }, lost { $losses }, drew { $draws }
    }
opponents-playAgain = Play again
opponents-block = Block
opponents-blockQuestion = Block { $name }?
opponents-blockWarning = Their challenges are declined, and they cannot send more. Your games go on. You can unblock them under Opponents.
opponents-blocked = Blocked
opponents-unblock = Unblock

challenge-seeRules = See its rules
challenge-challengesYou = { $name } challenges you

# $seat is a side's name, such as "The cat".
challenge-yourSide = Your side: { $seat }. The game starts when you accept.
challenge-waitingFor = Waiting for { $name }
challenge-sent = Your challenge is on their home page, and stays there if you leave. You can also send them the link.
challenge-keptFor = Kept for { $name }
challenge-withdraw = Withdraw the challenge
challenge-declined = { $name } has declined. You can invite someone else.

# What a chat app shows under a link. The server reads this message and the next.
preview-invite = { $host } invites you to play { $game }
preview-watch = Watch { $host } play { $game }

# The server reads the alerts. $name is the other player, and $game a game's title.
alerts-turn-title = Your turn
alerts-turn-body = { $name } has played in { $game }.
alerts-sat-title = { $name } has sat down
alerts-sat-body = Come and play { $game }.
alerts-started-title = The game is on
alerts-started-body = You are playing { $game } with { $name }.
alerts-rematch-title = A rematch?
alerts-rematch-body = { $name } wants to play you again.
alerts-challenge-title = { $name } challenges you
alerts-challenge-body = A seat is kept for you in { $game }.
alerts-declined-title = Not this time
alerts-declined-body = { $name } has declined your challenge.
alerts-low_time-title = Your time is running low
alerts-low_time-body = Play your turn in { $game } before it runs out.
alerts-won-title = You won
alerts-won-body = Your game of { $game } is over.
alerts-lost-title = You lost
alerts-lost-body = Your game of { $game } is over.
alerts-drawn-title = A draw
alerts-drawn-body = Your game of { $game } is over.
alerts-abandoned-title = Game abandoned
alerts-abandoned-body = Nobody has played your game of { $game } for a long time.

push-legend = Alerts
push-name = Alert me when the page is closed
push-hint = For your turn, a friend who sits down, a challenge, low time and the end of a game.
push-hintFor = For the games of { $name }. Each player here chooses.
push-privacy = Alerts pass, encrypted, through your browser maker’s service.
push-offerWaiting = Get an alert when your friend sits down?
push-offerChallenge = Get an alert when your challenge is answered?
push-offerTurns = Get an alert when it is your turn?
push-offerDetail = It comes even if you close this page.
push-accept = Alert me
push-decline = No thanks
push-turningOn = Turning alerts on…
push-failed = Alerts are off
push-inSettings = You can turn them on later in Settings.
push-turnedOn = Alerts are on. You can close this page.
push-obstacles-server = This server sends no alerts.
push-obstacles-insecure = Alerts need HTTPS, and this server is on plain HTTP.
push-obstacles-install = On an iPhone or iPad, only the installed app gets alerts. In Safari, tap Share, then Add to Home Screen.
push-obstacles-browser = This browser cannot get alerts. Open Tablée in your usual browser.
push-obstacles-denied = The browser has not allowed alerts. You can allow them in its settings for this site.
push-obstacles-service = The browser could not reach its alert service. It may be turned off in its settings.

workshop = The workshop

handicap-label = Handicap: who gets help?
handicap-mark = Handicap
handicap-even = Nobody. It is an even game.
handicap-me = Me
handicap-friend = My friend
handicap-robot = The robot
handicap-steps =
    { $steps ->
        [one] { $steps } step of help.
       *[other] { $steps } steps of help.
    }

# For screen readers. $name is "Me", "My friend" or "The robot".
handicap-value =
    { $steps ->
        [one] { $name }: { $steps } step of help
       *[other] { $name }: { $steps } steps of help
    }

create-side = You play
create-random = Random
create-randomDescription = Let chance pick your side.
create-more = More options
create-submit = Create the room

waiting-inviteHeadline = Invite a friend
waiting-joinHeadline = There is a seat for you
waiting-startsWhenFull = The game starts as soon as both seats are taken.
waiting-awaitedBy = { $name } is waiting. Your side: { $seat }.
waiting-freeSeat = Free seat
waiting-sit = Sit down and play
waiting-sitAs = Sit down: { $seat }
waiting-swap = Take this seat instead
waiting-stand = Leave my seat
waiting-link = Invite link
waiting-share-label = Send the invite
waiting-share-message = Come and play with me! Your seat is waiting:
waiting-copy = Copy
waiting-copied = Copied
waiting-copyByHand = The link is selected: copy it from there.
waiting-code = Room code
waiting-qr = QR code of the invite link
waiting-scan = Scan it with a phone, or type the code on the home page.
waiting-typeCode = It can be typed on the home page.
waiting-reach-computer = This link works only on this computer.
waiting-reach-network = This link works only on this network, such as the same Wi-Fi.
waiting-reach-anywhere = This link works from anywhere.

# A command follows it.
waiting-toShare = For a friend somewhere else, start the server like this:
waiting-tunnel-connecting = A link that works from anywhere is on its way, and will appear here.
waiting-tunnel-not_installed = To reach further, the server needs cloudflared. Install it, and the link here will change.
waiting-tunnel-unreachable = The tunnel cannot connect. Check the server’s connection to the internet. It keeps trying.
waiting-tunnel-stopped = The tunnel has stopped, and is being started again. The server’s log says why.
waiting-alone = Try it alone: open a second tab as another player

# Stands beside one's own name, as the next three stand beside anyone's.
room-you = you
room-away = away
room-present = here
room-reconnecting = reconnecting
room-wins = Games won: { $count }
room-draws = { $count } drawn
room-turnIn = It is your turn in { $game }.
room-watching = Watching:
room-yourTurn = Your turn
room-resign = Resign
room-resignQuestion = Resign this game?
room-resignWarning = Your opponent wins at once. You can then ask for a rematch.
room-twoInARow = That is two wins in a row.
room-rematchWithStep = Rematch, with a step of help for { $name }
room-stepOffered = { $name } wants a rematch, with a step of help for { $helped }.
room-offerDraw = Offer a draw
room-drawOffered = You offered a draw.

# The opponent offers a draw.
room-drawOfferedBy = A draw?
room-drawRefused = No draw: play on.
room-accept = Accept
room-decline = Decline
room-withdraw = Withdraw
room-opponentAbsent = Your opponent is not at the table.
room-noResult = No result
room-opponentLeft = Your opponent has left.

# $time is a countdown, such as 0:45.
room-claimIn = Claim the win in { $time }.
room-claim = Claim the win
room-keepPlaying = Keep playing
room-rematch = Rematch, sides swapped
room-acceptRematch = Accept the rematch
room-rematchOffered = { $name } wants a rematch.
room-gameOffered = { $name } suggests { $game }.
room-otherRematch = Other ways to play again
room-moveTo = Move to { $game }
room-replay = Watch the replay
room-replays = Replays
room-gameNumber = Game { $number }
room-rematchAsked = Waiting for your opponent…
room-notArrived = not here yet
room-awaited = { $name } has not seen the game yet.
room-clocksWait = The clocks wait.
room-understood = OK
room-noRematch = No rematch for now.
room-formerPlayer = Former player
room-leftForGood = The other player has left, and deleted their data.
room-nobodyToRematch = There is nobody left here for a rematch.
room-spectator = spectator
room-hasLeft = has left, and can come back
room-seatFreed = Your seat was freed, which the host can do before play. You can sit down again.
room-notSentYet = not sent yet
room-clockUnknown = Clock, as it stood when the connection was lost

# $name is the loser.
endings-resigned = { $name } resigned.
endings-agreed = The players agreed to a draw.
endings-out_of_time = { $name } ran out of time.
endings-left = { $name } left the game.
endings-abandoned = The game was abandoned.
endings-awarded = An organiser decided the result.
endings-voided = An organiser voided the game. It counts for nobody.

bot-play = Play the computer
bot-level = Level
bot-choose = Choose the level and side
bot-chooseHint = For games against the computer.
bot-start = Play
bot-add = Seat a robot

# Offers the next level. $level is one of those below.
bot-tryLevel = Next: { $level }
bot-levels-easy = Easy
bot-levels-medium = Medium
bot-levels-hard = Hard
bot-names-easy = Robot (easy)
bot-names-medium = Robot (medium)
bot-names-hard = Robot (hard)

solo-resign = Give up
solo-resignQuestion = Give up this game?
solo-resignWarning = The game ends here. You can then start another.
solo-again = Play again
solo-practise = Play again, unranked

daily-leaderboard = Daily leaderboard
daily-noPeeking = No peeking!
daily-whyPrivate = This is someone’s game of today’s puzzle. It opens to all when the day is over. Until then, why not try it yourself?
daily-play = Play today’s { $game }
daily-title = Daily { $game }

# A rank among so many players.
daily-place =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st of { $players }
        [two] { $rank }nd of { $players }
        [few] { $rank }rd of { $players }
       *[other] { $rank }th of { $players }
    }
daily-medals = Bronze at { $bronze }, silver at { $silver }, and gold at the robot’s { $gold }.
daily-rank = Rank
daily-player = Player
daily-nobodyYet = Nobody is listed yet. The first place is free.
daily-nobody = Nobody was listed on this day.
daily-today = Today
daily-backToToday = Back to today
daily-dayBefore = The day before
daily-dayAfter = The day after
daily-next = Next puzzle in { $time }
daily-playRanked = Play today’s puzzle
daily-practise = Play it again, unranked
daily-playPast = Play this day, unranked
daily-unfinished = Your ranked game is not finished.
daily-resume = Resume my ranked game
daily-record = Your record
daily-streak = Day streak
daily-daysPlayed = Days played
daily-bestDaily = Best daily
daily-best = Best game
daily-ranked = Ranked
daily-practice = Practice
daily-isRanked = This is your ranked game.
daily-isPractice = This game is practice: it is not ranked.
daily-stoppedByHelp = Your ranking stopped when you took a hint or opened this puzzle in another game.
daily-stoppedAtMidnight = Its day is over, so what you play now is not ranked.
daily-yourRanked = Your ranked game:
daily-listAs = List me as
daily-save = Save
daily-share = Copy my result
daily-shared = Your result, with no spoiler
daily-copyByHand = The text is selected: copy it from there.
daily-inARow =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-watchRobot = Watch the robot’s game
daily-wasWritten = That board is today’s puzzle.
daily-badDate = That link’s date cannot be read. A date is written like 2027-03-01.

missing-unknown_club = No such club
missing-not_in_club = Members only
missing-removed_from_club = Time for another table
missing-challenge_withdrawn = Not this time
missing-socket_blocked = The game cannot connect
missing-unknown_room = Nobody at this table
missing-room_locked = The door is closed
missing-removed = Time for another table
missing-no_spectators = A private game
missing-room_full = A full house
missing-unknown_rules = A game from another version
missing-page = Nothing on this table
missing-home = Back to the games

oneDevice-start = Two on one device
oneDevice-hint = A duel, taking turns on this screen.
oneDevice-curtainHint = A curtain falls between turns.
oneDevice-player = Player { $number }
oneDevice-pass = Pass the device to { $name }.
oneDevice-swap = Swap sides
oneDevice-saving = Saving the turn…
oneDevice-lookAway = No one else may look.
oneDevice-lift = I am { $name }

club-clubs = Clubs
club-pitch = An evening for a family, a class or a club: one link, pairings and standings.
club-start = Start a club
club-startHint = You will be its organiser, and get a link to send round.
club-name = Club name
club-create = Create the club
club-invited = You are invited to this club. A name is all it takes.
club-join = Join the club
club-back = Back to the club
club-reconnecting = Reconnecting… This page may be out of date.
club-headcount =
    { $members ->
        [one] { $here } here · { $members } member
       *[other] { $here } here · { $members } members
    }
club-inviteFirst = Send the link round, or show the projector on a screen.
club-pairWhenReady = When everyone is here, pair a round. Each is taken to their seat.
club-waitHere = Stay here, and you are taken to your seat when a round starts. Or tap a name to challenge someone.
club-yourGameIsOn = Your game is under way.
club-yourBye = You sit this round out, and score a point for it.
club-toTable = Go to my table
club-invite = Invite people
club-code = Club code
club-shareMessage = Join our games club:
club-isLocked = The club is locked: nobody new can join.
club-projector = Projector
club-tables = Tables
club-round = Round { $number }
club-won = { $name } won
club-voided = Void
club-awarded = Decided by an organiser
club-friendly = Does not count
club-bye = { $name } sits this round out.
club-result-title = Give the result
club-result-of = Give the result: { $pair }
club-result-wins = { $name } wins
club-result-draw = A draw
club-result-void = Void: it counts for nobody
club-result-stops = The game stops at once. You can change the result later.
club-result-replaces = The table, its replay and the standings will all show this result.
club-evenings = Evenings
club-whichEvening = Evening
club-noEvenings = No evening has been played yet.
club-projectorLink-about = Open this link on the big screen. It shows the club’s code, the boards and the standings, and does not join the club.
club-projectorLink-label = Projector link
club-projectorLink-open = Open it here
club-projectorLink-revoke = Revoke the link
club-projectorLink-revokeQuestion = Revoke the projector’s link?
club-projectorLink-revokeWarning = Every screen that uses it goes blank. You can then make a new one.

# To pair is to choose who plays whom in a round.
club-pair = Pair the next round
club-pairThem =
    { $count ->
        [one] Pair { $count } player
       *[other] Pair { $count } players
    }
club-whoPlays = Who plays: { $count } of { $members }
club-stillPlaying = still playing
club-busy = { $name } (still playing)
club-notPlaying = not playing
club-leftOut =
    { $count ->
        [one] { $count } member is still playing, and left out.
       *[other] { $count } members are still playing, and left out.
    }

# Labels a list that holds the next message and the robots.
club-oddOneOut = The odd one out gets
club-aBye = A bye, worth a point
club-seatTwo = Seat two
club-seatThem = Seat them
club-places-0 = Plays first
club-places-1 = Plays second
club-challenge = Challenge { $name }
club-challengeThem = Challenge to a game
club-sendChallenge = Send the challenge
club-standings = Standings
club-period = Period
club-evening = This evening
club-lastEvening = Last evening
club-allTime = All time
club-columns-points = Points
club-columns-wins = Wins
club-columns-draws = Draws
club-columns-losses = Losses
club-columns-byes = Byes
club-columns-tieBreak = Opponents’ points

# The headings of narrow columns: three letters at most. The two sentences after them must use the
# same.
club-initials-points = Pts
club-initials-wins = W
club-initials-draws = D
club-initials-losses = L
club-initials-byes = B
club-initials-tieBreak = Opp
club-scoring = A win (W) or a bye (B) scores a point, and a draw (D) a half.
club-tieBreak = Of those who are level, the one whose opponents have more points (Opp) comes first.
club-download = Download as CSV
club-organiser = organiser
club-shownName = Name in this club
club-plays-name = Plays in rounds
club-plays-hint = Is paired when here, and is in the standings.
club-isOrganiser-name = Organiser
club-isOrganiser-hint = Can pair rounds, and run or delete the club.
club-remove = Remove from the club
club-removeQuestion = Remove { $name }?
club-removeWarning = This player cannot come back. Their results stay in the evenings that they played.
club-leave = Leave the club
club-leaveQuestion = Leave this club?
club-leaveWarning = You give up any game that you are playing there. Your results stay, and count again if you come back.
club-settings = Club settings
club-locked-name = Lock the club
club-locked-hint = Nobody new can join, even with the link.
club-chat-name = Allow chat
club-chat-hint = At the club’s tables.
club-challengesCount-name = Challenges count
club-challengesCount-hint = From now on, games that members start themselves score points too.
club-voidGames-name = Void the games in play ({ $count })
club-voidGames-hint = They count for nobody, and unanswered challenges are withdrawn.
club-endEvening-label = End the evening
club-endEvening-question = End this evening?
club-endEvening-warning = The next round begins a new evening. This one stays under Evenings.
club-deleteClub-label = Delete the club
club-deleteClub-question = Delete this club?
club-deleteClub-warning = Its link, members and standings are erased for good.
club-dailies = Daily puzzles
club-day = Day
club-week = Week
club-days = Days
club-weekOf = Week of { $date }
club-earlier = Earlier
club-later = Later
club-nobodyPlayed = Nobody was listed.

# Labels what Tablée decided where the published rules say nothing.
houseRule = Our ruling:

chat-phrases-hello = Hello!
chat-phrases-good_luck = Good luck!
chat-phrases-well_played = Well played!
chat-phrases-oops = Oops!
chat-phrases-one_moment = One moment…
chat-phrases-thanks = Thanks!
chat-phrases-good_game = Good game!
chat-chat = Chat
chat-unread = Chat, { $count } unread
chat-message = Message
chat-send = Send
chat-mute = Mute the chat
chat-muted = The chat is muted: other people’s messages are hidden.
chat-empty = Nobody has spoken yet.

clock-clock = Clock
clock-all = All clocks
clock-none = No clock
clock-days =
    { $count ->
        [one] { $count } day a turn
       *[other] { $count } days a turn
    }

# On a clock, as in "2d 5h". So is the next.
clock-day = d
clock-hour = h
clock-minutes = { $minutes } min + { $increment } s a turn
clock-seconds = { $seconds } s + { $increment } s a turn

host-configure = Change the game or options
host-game = Game
host-freeSeat = Free this seat
host-access = Who may come in
host-locked-name = Lock the room
host-locked-hint = Nobody new can enter, even with the link.
host-spectators-name = Allow spectators
host-spectators-hint = Those with no seat may watch the game.
host-listed-name = List among the open tables
host-listed-hint = Anyone on this server can take a free seat.
host-remove = Remove
host-removeQuestion = Remove this spectator?
host-removeWarning = { $name } will not be able to come back, and the room will be locked.
host-keyTitle = This server has a key
host-key = Server key
host-keyHint = Only those who create a room need it. Ask whoever runs the server: this browser will remember it.
host-wrongKey = That is not the key.
host-proceed = Continue

replay-title = Watch a saved game
replay-replayOf = Replay of { $game }
replay-unavailable = This replay cannot be shown
replay-room = Room
replay-wrongMove = Move { $move } does not follow the rules.
replay-tooLarge = That file is too large to be a Tablée replay.
replay-toRoom = Go to the room
replay-choose = Choose a file
replay-orDrop = You can also drop it on this page.
replay-dropNow = Drop the file to watch it
replay-whereFrom = To save a game, open its replay and press Share.
replay-share = Share
replay-shareTitle = Share this replay
replay-link = Link to this replay
replay-download = Download the game
replay-fileHint = A small JSON file that any Tablée server can play again, even once the room is gone.
replay-position = Position in the game
replay-step = Step { $step } of { $last }
replay-speed = Speed
replay-keys = Arrows step, Space plays, Home and End jump.
replay-controls-first = To the start
replay-controls-previous = Step back
replay-controls-play = Play
replay-controls-pause = Pause
replay-controls-next = Step forward
replay-controls-last = To the end

review-short = Review
review-working = Going over the game…
review-side = Seen by
review-chance = { $side }: { $chance } to win.

# $cost is a percentage: what the turn took from the player's chance of winning.
review-heading = Round { $round }: −{ $cost } to win.
review-faultless = No turn stands out.
review-marked = The marked turns cost most.
review-strongReply = The turn was sound, but the reply was strong.
review-next = Next key turn
review-played = As played
review-better = Better turn
review-tryAgain = Try it again from here

players-title = Players on this device
players-why = Each player has their own name, games and results.
players-switch = Switch player
players-add = Add a player
players-notMe = Not { $name }?
players-newName = New player’s name
players-remove = Remove
players-removeNamed = Remove { $name }
players-removeQuestion = Remove from this device?
players-removeWarning = This device forgets { $name }’s lessons and notes. Nothing is deleted from the server, but unless another device plays as them, their games can never be reached again.
players-dormant =
    { $count ->
        [one] { $count } player is no longer linked. This device keeps trying.
       *[other] { $count } players are no longer linked. This device keeps trying.
    }
players-removeDormant = Remove those that are no longer linked
players-removeDormantWarning = If the server knows them again one day, they will not come back here.
players-unlinked-title = This device is no longer linked
players-unlinked-why = Your player was unlinked or deleted on another device, or the server cannot find its data. If it finds it again, your games come back by themselves.
players-unlinked-startingAnew = Starting a game now makes a new player.
players-unlinked-continue = Continue as a new player
players-nothingKept-title = This browser cannot remember you
players-nothingKept-detail = If you close or reload this page, you lose your seat. Before you sit down, allow cookies for this site, or open the link in your usual browser.

seatQuestion-question = Is one of these seats yours?
seatQuestion-iAm = I am { $name }
seatQuestion-justWatching = No, I am just watching
seatQuestion-watchAs = Watch under my name
seatQuestion-haveSeat = I have a seat in this game

linking-title = Link a device
linking-give = Play as { $name } on another device
linking-whyLink = A private link takes your name and your games there. It works once, within a day.
linking-make = Make a private link
linking-link = Private link
linking-code = Its code
linking-qr = QR code of the private link
linking-keepSecret = Open it on your other device. Show it to nobody else: they would play as you.
linking-ended = That link has been used or revoked, and lets nobody else in. Settings lists your devices.
linking-take = Bring your games to this one
linking-whereFrom = Where you already play, choose “Link a device” in the menu, and make a private link.
linking-codeOrLink = Its code, or the link
linking-whichBrowser = Came by a link in a chat app? Tap that link again: the app may have a browser of its own.
linking-allLost = No device left, or the address has changed? Whoever runs the server can make you a link, with “tablee link”.
linking-offer = This link lets this device play as { $name }, in all their games.
linking-bothStay = { $name } stays here too, and the menu switches between the two.
linking-onlyYours = Go on only if that is you. Their other devices will see whatever you see in a game.
linking-alreadyHere = { $name } is on this device already, so it needs no link.
linking-playAs = Play as { $name }
linking-otherCode = Use another link

settingsPage-you = You
settingsPage-nameSaved = Your name is saved.
settingsPage-browser = In this browser
settingsPage-language = Language
settingsPage-theme = Appearance
settingsPage-themes-system = System
settingsPage-themes-light = Light
settingsPage-themes-dark = Dark
settingsPage-whenYourTurn = When it is your turn
settingsPage-sound-name = Play a sound
settingsPage-sound-hint = Two soft notes, and the sounds of the table.
settingsPage-notify = Show a notification
settingsPage-notifyHints-usual = While the game is open in a tab that you are not looking at.
settingsPage-notifyHints-blocked = The browser has not allowed them. You can allow them in its settings for this site.
settingsPage-notifyHints-impossible = This browser cannot show them here: they need HTTPS, and on an iPhone the installed app.
settingsPage-devices = Your devices
settingsPage-noAccount = There is no account: your devices are your keys. With two, losing one loses nothing.
settingsPage-someDevice = A device or program
settingsPage-thisDevice = This device

# $when is such as "3 hours ago".
settingsPage-seen = Last seen { $when }
settingsPage-notSeen = Not seen lately
settingsPage-unusedLink = Unused private link
settingsPage-lapsesIn = Lapses within { $hours } h
settingsPage-removeQuestion = Remove “{ $name }”?
settingsPage-removeWarning = It will no longer play as you. Your games stay on your other devices.
settingsPage-revokeWarning = It will let nobody in.
settingsPage-data = Your data
settingsPage-whatIsKept = The server keeps your name, your games, your messages and your daily results.
settingsPage-inBackups =
    { $days ->
        [one] What you delete stays for a while in its backups, which cover the last day on which it ran.
       *[other] What you delete stays for a while in its backups, which cover the last { $days } days on which it ran.
    }
settingsPage-inOwnBackups = Whoever runs the server may keep backups, in which deleted data stays.
settingsPage-erase = Delete my data
settingsPage-eraseQuestion = Delete { $name }’s data?
settingsPage-eraseWarning = Your name, messages and results are erased for good, on every device, and you resign your games under way. Opponents keep the moves, without your name.
settingsPage-othersKeep = The other players on this device lose nothing.
settingsPage-nothingToErase = This device is not linked to a player, so it has nothing to delete.
settingsPage-erased = Your data has been deleted.

# A heading and two sentences, shown in place of the page.
tooOld-0 = This browser is too old
tooOld-1 = Tablée needs Safari 15.4 (iOS 15.4 on an iPhone or iPad), Chrome 108, Edge 108 or Firefox 121, or anything newer.
tooOld-2 = Update this device or its browser, or open the same link on another.
