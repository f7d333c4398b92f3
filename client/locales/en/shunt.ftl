### Messages whose id begins with "summary-" are shown outside the game too, and load with the first page.

# A name, for alerts and link previews.
summary-title = Shunt
summary-blurb = Reverse wagons, line up three of a colour and ship them before the track fills up.
summary-starts-free = Free play

# A yard is one deal of wagons.
summary-daily-today = Today’s yard
summary-daily-score = { $score } points
summary-daily-column = Points
summary-daily-rule = Everyone gets the same yard. Your first game of the day is ranked, on its score after 100 actions.
summary-daily-unlisted = This game is not listed.

# A wagon's colour, for screen readers and prompts. A gold wagon has a colour too.
colours-red = red
colours-blue = blue
colours-green = green
colours-violet = violet

goldColours-red = gold red
goldColours-blue = gold blue
goldColours-green = gold green
goldColours-violet = gold violet

track = The train, from the locomotive
freePlace = free place
readyFlag = Ready
score = Score

# The Line is the player's level, which multiplies their points.
line = Line { $line }
toNextLine =
    { $wagons ->
        [one] next in { $wagons } wagon
       *[other] next in { $wagons } wagons
    }
dailyScore = Daily score { $score }
actionsLeft =
    { $count ->
        [0] final
        [one] { $count } action left
       *[other] { $count } actions left
    }
arrivals = Next to arrive
room =
    { $count ->
        [0] Track full
       *[other] Room for { $count } more
    }
depot = At the depot
howToScore = Three of a colour side by side ship and score. If none do, a wagon arrives.
emptyTrack = Empty track

# In a sum, as in "60 × gold 2 × chain 3". So is the next.
goldFactor = gold
chainFactor = chain
call = Call a wagon
uncouple = Uncouple
uncouplesLeft =
    { $count ->
        [0] none left
       *[other] { $count } left
    }
finish = Finish
finishQuestion = Finish this game?
finishWarning = The game ends here, and you keep your { $score } points.
keys = Arrows choose, Enter plays, U uncouples.

prompt-shunt = Pick a wagon: the train reverses up to it.
prompt-uncouple = Pick the wagon to take off the train.
prompt-lone = A lone wagon cannot be shunted. Call the next.
prompt-first = One wagon cannot be reversed. Pick a later one.
prompt-ready = A block is ready: it ships next move, unless split.
prompt-lastChance = Last chance! Ship a block, or the game ends.
prompt-replaying = A yard played by { $name }.
prompt-watching = You are watching this yard.
prompt-reverse = Reverse { $count } wagons.
prompt-couple = New coupling: { $one } to { $other }.
prompt-remove = Uncouple this wagon: { $wagon }.

events-shunted = { $count } wagons reversed.
events-uncoupled = Uncoupled: { $wagon }.
events-shipped = { $count } wagons shipped
events-arrived = Arrived: { $wagon }.
events-train = Train: { $wagons }.

comparison-isBest = That is your best game.
comparison-best = Your best is { $score }.
comparison-robot = On this yard, the robot scores { $score } in { $actions } actions.
comparison-byThen = You had { $score } by then.

ending-dailyOver = That was the last action that counts
ending-playOn = Play on, unranked
ending-reasons-track_full = The track is full
ending-reasons-finished = End of the line
ending-reasons-last_action = The yard closes for the night
ending-points = { $score } points
ending-shipped = Shipped
ending-chain = Best chain
ending-line = Line
ending-actions = Actions

target-title = Today’s target
target-medals-0 = Bronze
target-medals-1 = Silver
target-medals-2 = Gold
target-won = won

# $medal is one of the three above.
target-next = { $medal } at { $score }
target-you = You
target-bot = Robot
target-ahead = You matched the robot, which saw no more than you did.
target-stoppedEarly = You played { $played } of the { $ranked } actions that count.
target-fellBehind = You lost most ground in actions { $from } to { $to }: { $own } points to the robot’s { $bot }.

rulebook-goal = Put wagons of one colour side by side to ship them, before the track fills up.
rulebook-chapters-shunt-title = Shunt
rulebook-chapters-shunt-text = Pick any wagon but the first. Everything from the locomotive to that wagon comes back in reverse order.
rulebook-chapters-shunt-house = There is no undo. With only one wagon, call the next.
rulebook-chapters-ship-title = Ship
rulebook-chapters-ship-text = Three or more of a colour in a row leave as a block. The train closes up, which may make another block: a chain.
rulebook-chapters-ship-house = The block nearest the locomotive ships first.
rulebook-chapters-arrive-title = Arrivals
rulebook-chapters-arrive-text = If a shunt ships nothing, a wagon joins the back. The track holds 14: when there is no room, the game is over.
rulebook-chapters-arrive-house = An arrival never ships by itself. If it makes three in a row, they leave with your next move, unless you split them.
rulebook-chapters-uncouple-title = Uncouple
rulebook-chapters-uncouple-text = Three times a game, you may take a wagon away.
rulebook-chapters-uncouple-house = You may also finish at any time, and keep your score.
rulebook-chapters-score-title = Score
rulebook-chapters-score-text = Three wagons are worth 60, four 120, five 200. Each gold wagon doubles that, up to three times. Then multiply by the place in the chain and by the Line. An empty track earns 1,200, plus 300 for each Line, and four new wagons.
rulebook-chapters-score-house = You go up a Line for every 15 wagons shipped.
rulebook-chapters-coupling-title = Craft: a pair at the head
rulebook-chapters-coupling-text = A shunt makes only one new coupling: the first wagon meets the one behind your pick. So keep a pair at the head, and pick the wagon just before a third of that colour.
rulebook-chapters-blocks-title = Craft: long blocks and gold
rulebook-chapters-blocks-text = They pay most. A pair joined to a pair is worth two blocks of three, and each gold wagon doubles it. The daily’s gold medal is the score of a robot that sees only what you see.
rulebook-credits = This follows the published rules of Shunt, and the game’s design is its author’s.
