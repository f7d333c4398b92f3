### Messages whose id begins with "summary-" are shown outside the game too, and load with the first page.

# A name, for alerts and link previews.
summary-title = Quantum Cat
summary-blurb = An invisible cat hunts four hungry mice through a maze whose tiles turn.
summary-more = Learn, and more
summary-learn = Learn to play
summary-learnHint = A guided first game, as the mice.
summary-guided = Guided game
summary-learnCat = Learn to play the cat
summary-learnCatHint = A guided first game, on the other side.

# The name of a short game for children.
summary-kitten = Kitten
summary-kittenHint = A short, simple game for a child’s first.
summary-houseRules = House rules
summary-workshopHint = Change the numbers and the tiles.
summary-errors-closed_tile = A tile shuts the cat out of part of the maze.
summary-keepBoard-label = Rematch in the same maze
summary-keepBoard-offered = { $name } wants a rematch in the same maze.

sides-cat-name = The cat
sides-cat-description = Prowl unseen and catch every mouse.
sides-mice-name = The mice
sides-mice-description = Eat every cheese, and guess where the cat is.

goal = The cat wins by catching every mouse, the mice by eating all { $cheeses } cheeses.
variantsTitle = Variants

variants-schroedinger-name = Schrödinger’s mouse
variants-schroedinger-description = A box holds one more mouse. Alive or not? Open it to see.
variants-tunnelling-name = Tunnelling
variants-tunnelling-description = Some walls are barriers that the cat can cross.

byHand-name = Set up by hand
byHand-description = You take turns to put down the mice and the cheese.

cloudOption-name = The cloud
cloudOption-description = Shows where the cat may be. Without it, the mice get a pencil.
cloudOption-off = No cloud

house-legend = Rules
house-usual = Usual
house-kitten = Kitten
house-kittenHint = About five minutes, with no powers or rotations. The cat is shown now and then.
house-own = House rules
house-ownHint = Made in the workshop.
house-helped-cat =
    { $steps ->
        [one] The cat has { $steps } step of help.
       *[other] The cat has { $steps } steps of help.
    }
house-helped-mice =
    { $steps ->
        [one] The mice have { $steps } step of help.
       *[other] The mice have { $steps } steps of help.
    }
house-cheeses = The mice need { $count } cheeses, not { $usual }.
house-mice = There are { $count } mice, not { $usual }.
house-points = The mice have { $count } points a turn, not { $usual }.

# $tokens and $usual are lists, such as "1, 2 and 4".
house-tokens = The cat plays with { $tokens }, not { $usual }.

# $paws is the number on a token.
house-bonus = A second mouse earns the { $paws }.
house-noBonus = A second mouse earns no token.

# $power is "Dig", "Force" or "Reveal".
house-price =
    { $price ->
        [one] { $power } costs { $price } cheese.
       *[other] { $power } costs { $price } cheeses.
    }
house-noPower = There is no { $power }.
house-noPowers = Cheese buys no powers.
house-noRotations = Tiles do not turn.
house-seenEvery = The cat is shown every { $rounds } rounds, when the mice have played.
house-quietRounds = { $rounds } rounds with nothing eaten make a draw.
house-ownTiles = The tiles are home-made.

workshop-fields-name = Name of these rules
workshop-fields-paws = The cat’s tokens
workshop-fields-bonus_paw = Token won with the second mouse
workshop-fields-mice = Mice
workshop-fields-points = The mice’s points a turn
workshop-fields-cheeses = Cheeses
workshop-fields-dig = Price of Dig
workshop-fields-force = Price of Force
workshop-fields-reveal = Price of Reveal
workshop-fields-rotations = Rotations
workshop-fields-seen_every = Rounds between sightings of the cat
workshop-fields-quiet_rounds = Quiet rounds for a draw
workshop-asUsual = This is the usual game so far. Change any number or tile.
workshop-invite = Invite a friend
workshop-numbers = The numbers
workshop-none = None
workshop-never = Never
workshop-rotationsHint = Either side may turn a tile, for a point.
workshop-tiles = The tiles
workshop-tilesHint = Choose a tile. Each tap on a dot changes that edge: a wall, a hole, a barrier, or nothing.
workshop-tile = Tile { $number }

# For screen readers. $face is such as "to the north", and $kind is one of the next four.
workshop-edge = Row { $row }, column { $column }, { $face }: { $kind }
workshop-kinds-open = open
workshop-kinds-wall = wall
workshop-kinds-hole = hole
workshop-kinds-barrier = barrier
workshop-clearTile = Clear this tile
workshop-usualTile = Put ours back
workshop-balance = The balance
workshop-balanceHint = Robots play these rules up to 400 times.
workshop-test = Test the balance
workshop-verdicts-cat = These rules favour the cat.
workshop-verdicts-mice = These rules favour the mice.
workshop-verdicts-even = Neither side is clearly ahead.
workshop-tally = Games played: { $games }. The cat won { $cat } and the mice { $mice }, with { $draws } drawn.
workshop-sureness = Draws aside, the cat’s true share is very likely between { $low } and { $high }.
workshop-length = A game lasts about { $rounds } rounds.
workshop-link = Link to these rules
workshop-reset = Go back to the usual game
workshop-resetWarning = Your numbers and tiles are forgotten. Copy their link first if you want to keep them.
workshop-damagedLink = That link is damaged or cut short, so its rules are not shown. Ask for it again.
workshop-closedTile = Tile { $number } shuts the cat out of part of the maze. Open one of its walls.
workshop-damagedTile = Tile { $number } cannot be read. Draw it again.
workshop-badTokens = The cat needs from 1 to { $most } tokens.
workshop-badName = A name is plain text, of up to { $longest } characters.
workshop-badField = “{ $field }” cannot take that value. Choose another.

# These buttons share one line on a phone, so each must be short.
tools-odds = Odds
tools-pencil = Pencil
tools-sound = Sound
tools-coach = Coach
tools-legend = Legend
tools-log = Log

# In these, $risk, $played and $better are percentages.
reasons-bad_luck = Bad luck. The turn was sound: the risk of losing a mouse was only { $risk }.
reasons-cornered = Cornered. The risk of losing a mouse was { $risk }, and no other turn did better.
reasons-risk = Too risky: the chance of losing a mouse was { $played }, against { $better } for the better turn.
reasons-missed_cheese = A cheese went begging: the better turn eats one more.
reasons-long_way = The long way round: the better turn leaves the mice nearer to their cheese.
reasons-missed_meal = A mouse was in reach, and got away.
reasons-spent_token = The better turn keeps a bigger paw token for the pounce.
reasons-open_way = The better turn makes the mice’s way to the cheese longer.
reasons-poor_ambush = The better turn leaves Milton nearer to where the mice must come.

mazeField = Maze number (optional)
mazePlaceholder = A new maze
badMaze = Type a whole number from 0 to { $last }, or leave it empty.
maze = Maze { $number }

# Each names a button, and is the subject of "events-rotated".
tiles-nw = The north-west tile
tiles-n = The north tile
tiles-ne = The north-east tile
tiles-w = The west tile
tiles-centre = The centre tile
tiles-e = The east tile
tiles-sw = The south-west tile
tiles-s = The south tile
tiles-se = The south-east tile

# A side of a cell, as in "wall to the north".
faces-n = to the north
faces-e = to the east
faces-s = to the south
faces-w = to the west

ways-clockwise = Clockwise
ways-anticlockwise = Anticlockwise

points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
drawIn =
    { $rounds ->
        [one] Draw in { $rounds } round if nothing is eaten
       *[other] Draw in { $rounds } rounds if nothing is eaten
    }
cheeseScore = { $eaten } of { $all } cheeses eaten.
miceScore =
    { $count ->
        [0] Mice caught: none
       *[other] Mice caught: { $names }
    }
bank = Cheese to spend: { $count }.
price = Price in cheese: { $count }.

tokens-name = Paw token { $paws }
tokens-faceDown = Paw token { $paws }, face down
tokens-forced = Paw token { $paws }, forced by the mice

powers-dig-name = Dig
powers-dig-effect = Make a hole in a wall.
powers-dig-prompt = Pick a marked wall to dig through.
powers-force-name = Force
powers-force-effect = Pick the cat’s next token.
powers-force-prompt = Pick the paw token that the cat must walk in full.
powers-reveal-name = Reveal
powers-reveal-effect = See where the cat is.
powers-reveal-prompt = Reveal the cat? This cannot be undone.

obstacles-not_enough_cheese = Not enough cheese yet.
obstacles-not_mice_turn = Only for the mice, on their turn.
obstacles-no_wall_to_dig = No mouse is by a wall to dig.
obstacles-already_forced = A token is already forced.
obstacles-first_round = Milton may not eat in the first round.
obstacles-forced_steps_left = Milton must take all his forced steps before he eats.

# The buttons of a turn share one line on a phone, so each must be short.
actions-rotate = Rotate
actions-thenRotate = Go there, then rotate a tile
actions-confirm = Confirm
actions-undo = Undo
actions-powers = Powers
actions-pass = Pass
actions-endTurn = End turn
actions-unused =
    { $count ->
        [one] { $count } point unused
       *[other] { $count } points unused
    }
actions-go = Go
actions-stay = Stay
actions-pounce = Pounce!

# Under a token that is larger than the walk needs.
actions-bluff = Bluff

# A verb: the cat leaves a mouse uneaten.
actions-spare = Spare
actions-eat = Eat
actions-free = Open the box
actions-join = Come here too

# A prompt must fit two lines on a phone. Milton is the cat.
prompts-yourTurn = Your turn.

# $name is a player's name.
prompts-theirTurn = { $name } to play.
prompts-hide = Hide Milton on the centre tile. The mice will not see where.
prompts-placeMouse = Put a mouse on a free corner tile.
prompts-placeCheese = Put cheese { $number } of { $all } on a marked cell.
prompts-aim = Tap where Milton goes. Each paw shows the token that he needs to get there.
prompts-confirmToken = Confirm a token. The mice will learn only its number.
prompts-payToGoOn = Pick a token for the walk and the rotation.
prompts-pounce = Milton has a mouse under his paws.
prompts-catWalk = Tap where Milton goes, or end your turn.
prompts-forcedWalk = The mice forced this token: walk every step.
prompts-micesWalk = Tap a cheese or a dot to send a mouse.
prompts-mouseWalk = Tap where { $name } goes.
prompts-atRisk = If { $name } stays there, the risk of being caught is { $risk }.
prompts-whichMouse = Which mouse?
prompts-end = No steps are left.
prompts-pickTile = Tap a tile to lift it.
prompts-turnTile = Turn it with the arrows.
prompts-confirmRotation = The marks show what would then be in reach.
prompts-payForRotation = The marks show your new reach. Pick a token to confirm.
prompts-pickPower = Spend cheese on a power. It still counts as eaten.
prompts-pencil-lead = Pencil.
prompts-pencil-detail = Mark or clear any cell. Press Pencil again to play on.
prompts-watching-hide = Milton is looking for a hiding place.
prompts-watching-place_mice = The mice are taking their corners.
prompts-watching-place_cheese = A cheese is being put down.
prompts-watching-cat_turn = Milton is prowling, unseen…
prompts-watching-mice_turn = The mice are scurrying…
prompts-watching-over = The game is over.

refusals-notYourTurn = It is not your turn.
refusals-noPoints = You have no points left.
refusals-noPointToSpare = That walk leaves no point for a rotation.
refusals-forcedSteps = A forced token must all be spent on steps.
refusals-nothingToUndo = There is nothing that you can take back.
refusals-outOfUndos = You have used all the undos that one turn allows.
refusals-banned = That would undo your opponent’s rotation.
refusals-bolted = The centre tile is bolted down.
refusals-noFurther = It turns no further in one go.
refusals-notHere = Not there: pick a marked cell.
refusals-tooFar = That is out of reach.
refusals-resting = { $name } takes no more steps this turn.

board-label = The maze. Arrow keys move between cells.

# Screen readers say these, with commas between, after a cell's name.
board-cheese = cheese
board-box = closed box
board-openBox = open box
board-lastSeen = Milton was seen here in round { $round }
board-cloud = in the cloud
board-thickCloud = in the thick of the cloud
board-pencil = pencil mark
board-trail = on the cat’s trail
board-risk = risk { $risk }
board-withToken = with the { $paws }
board-dig = Dig from { $cell } { $face }
board-taps-place = place here
board-taps-move = move here
board-taps-meal = move here and eat
board-taps-eat = eat
board-taps-select = pick up or put down
board-taps-reach = would be in reach
board-closestCall = closest call
board-edges-wall = wall { $face }
board-edges-hole = hole { $face }
board-edges-barrier = barrier { $face }
board-edges-holedBarrier = barrier with a hole { $face }

legend-cloud-name = Cloud
legend-cloud-meaning = Milton is in it, and likeliest where it is bright.
legend-lastSeen-name = Sighting
legend-lastSeen-meaning = He was here in that round.
legend-wall-name = Wall
legend-wall-meaning = It stops everyone.
legend-hole-name = Hole
legend-hole-meaning = Mice pass, and Milton does not.
legend-barrier-name = Barrier
legend-barrier-meaning = Only Milton passes, for 2 points.
legend-turned-name = Rotation
legend-turned-meaning = This tile has just turned.
legend-risk1-name = Low risk
legend-risk1-meaning = A mouse here is caught about 1 time in 10.
legend-risk2-name = Medium risk
legend-risk2-meaning = It is caught about 1 time in 3.
legend-risk3-name = High risk
legend-risk3-meaning = It is caught more often than not.
legend-pencil-name = Pencil
legend-pencil-meaning = This is your own guess.
legend-trail-name = Trail
legend-trail-meaning = Milton really went this way.
legend-closestCall-name = Closest call
legend-closestCall-meaning = A mouse got lucky here.

log-empty = Nothing has happened yet.
log-setUp = Set-up.
log-round = Round { $round }.

# These follow one another on one line, so each must be short.
news-token =
    { $tiles ->
        [0] The cat played a { $paws }.
        [one] The cat played a { $paws } and turned a tile.
       *[other] The cat played a { $paws } and turned { $tiles } tiles.
    }
news-caught = It caught a mouse!
news-nobodyCaught = It caught nobody.
news-turned =
    { $count ->
        [one] A tile turned.
       *[other] { $count } tiles turned.
    }
news-ate =
    { $count ->
        [one] The mice ate a cheese.
       *[other] The mice ate { $count } cheeses.
    }
news-moved = The mice moved.
news-dug = The mice dug a hole.
news-revealed = Milton was revealed!

events-hid = Milton hid on the centre tile.

# $cell is such as "e5", and $name is a mouse or Milton.
events-hidOn = Milton hid on { $cell }.
events-mousePlaced = { $name } started on { $cell }.
events-cheesePlaced = Cheese on { $cells }.
events-token = Milton played the { $paws }.
events-forcedToken = Milton had to play the { $paws }.
events-moved = { $name } went from { $from } to { $to }.
events-mouseEaten = Milton ate { $name } on { $cell }!
events-cheeseEaten = { $name } ate the cheese on { $cell }.
events-pawGained = Milton gained a token.
events-dug = The mice dug a hole from { $cell } { $face }.
events-forced = The mice forced the { $paws }.
events-revealed = Milton was revealed on { $cell }!
events-freedAlive = { $name } opened the box: one more mouse, alive!
events-freedDead = { $name } opened the box: its mouse was already eaten.
events-passed = The mice stayed put.
events-rotated-clockwise = { $tile } turned clockwise.
events-rotated-anticlockwise = { $tile } turned anticlockwise.

ending-youWin = You win!
ending-wins = { $name } wins
ending-draw = A draw
ending-reasons-mice_eaten = No mouse is left in the maze.
ending-reasons-cheese_eaten = The mice ate every cheese.
ending-nothingEaten = Nothing was eaten for { $rounds } rounds.
ending-catWas = Milton was on { $cell }.
ending-closestCall =
    { $steps ->
        [0] Closest call: { $name } was right on top of Milton in round { $round }!
        [one] Closest call: { $name } was { $steps } step from Milton in round { $round }.
       *[other] Closest call: { $name } was { $steps } steps from Milton in round { $round }.
    }

nextTip = Got it

# The coach speaks to a beginner, who may be a child. Each tip must fit three short lines on a phone.
tips-welcome = You are the mice! Tap a cheese or a dot to run there. Each step costs one of your points.
tips-endTurn = No steps are left. Press End turn, and Milton will sneak about.
tips-caught = Ouch! But now you know where Milton is. One mouse is enough to win.
tips-cloud = Milton is somewhere in the violet cloud, most likely where it is bright. Keep clear!
tips-risk = A mouse with a “!” may be caught. Tap it to see its ways out: green circles are safe.
tips-eat = A cheese in a gold ring is in reach. Tap it to run there and eat it.
tips-holes = Mice slip through the little arches in the walls. Milton has to go round.
tips-powers = You have eaten enough cheese to buy a power. Press Powers to see them.
tips-rotate = Rotate turns a tile for 1 point. Open a short cut, or wall Milton off!
tips-catWelcome = You are Milton, and nobody can see you. Tap a green ring to hide there.
tips-prowl = Tap a paw to sneak there. You may not eat in round 1, so get close to the cheese.
tips-token = Now confirm a token. The mice learn only its number, so a larger one is a bluff.
tips-pounce = A mouse is in reach! Tap it, then press Pounce.
tips-forced = The mice forced your token. You must walk all its steps, and can eat only at the end.
tips-seen = The mice know where you are. Slip away before you strike again.
tips-catCloud = The violet cloud is all that the mice know: you could be anywhere in it.
tips-saveToken = Tokens come back only once all are played. Keep the largest for a pounce.
tips-ambush = The mice must come to the cheese. Wait near the one that they want next.
tips-catHoles = The little arches in the walls are for mice only. You have to go round.
tips-catRotate = Rotate turns a tile for 1 point. It can open a way to a mouse.

rulebook-goal = Milton is a cat that nobody can see. He wins by eating every mouse. The mice win by eating all { $cheeses } cheeses.
rulebook-tokens = The cat starts with { $tokens }.

# $price is a number of cheeses.
rulebook-prices-dig =
    { $price ->
        [one] For { $price } cheese, dig a hole in a wall beside a mouse.
       *[other] For { $price } cheeses, dig a hole in a wall beside a mouse.
    }
rulebook-prices-force =
    { $price ->
        [one] For { $price } cheese, force the cat to play a token and walk exactly that far.
       *[other] For { $price } cheeses, force the cat to play a token and walk exactly that far.
    }
rulebook-prices-reveal =
    { $price ->
        [one] For { $price } cheese, reveal where the cat is.
       *[other] For { $price } cheeses, reveal where the cat is.
    }
rulebook-chapters-setUp-title = Setting up
rulebook-chapters-setUp-text = Milton hides on the centre tile. The { $mice } mice each take a corner tile. Then you take turns to put down { $cheeses } cheeses, never side by side. The mice put theirs two cells or more from a mouse.
rulebook-chapters-setUp-house = A cheese cannot go on a mouse, but it can go where the cat hides.
rulebook-chapters-instantSetUp-title = Instant set-up
rulebook-chapters-instantSetUp-text = Milton hides on the centre tile. Then { $cheeses } cheeses are laid, each on its own tile, and { $mice } mice on corner tiles. RatBien is short for RatBienQuiRiraLeDernier.
rulebook-chapters-instantSetUp-house = This set-up is ours. In the published game, the players put everything down.
rulebook-chapters-walls-title = Walls and holes
rulebook-chapters-walls-text = A step goes up, down, left or right. A wall stops everyone. A wall with an arched hole stops only the cat.
rulebook-chapters-walls-house = Walls belong to their tile. To cross to the next tile, you need a way through both rims.
rulebook-chapters-cat-title = The cat’s turn
rulebook-chapters-cat-text = Pick a paw token and spend up to that many points, one for each step. Eating a mouse is free and ends the turn. The mice learn the token, never the steps. Tokens come back once all are played.
rulebook-chapters-cat-house = Milton may not eat in the first round. He walks over mice and cheese freely.
rulebook-chapters-mice-title = The mice’s turn
rulebook-chapters-mice-text = Share { $points } points between the mice, one for each step. A mouse that you send to a cheese eats it for free, and then rests until the next turn. To leave the cheese, press Undo.
rulebook-chapters-mice-house = You need not spend every point, and mice may stand together. Meeting the cat shows nothing.
rulebook-chapters-rotating-title = Turning a tile
rulebook-chapters-rotating-text = For a point, give a tile a quarter turn, with all that is on it. The centre never turns. You may not turn a tile back the way your opponent just turned it.
rulebook-chapters-rotating-house = You need not be near the tile.
rulebook-chapters-powers-title = Cheese buys powers
rulebook-chapters-powers-text = Spent cheese still counts as eaten.
rulebook-chapters-powers-house = A forced cat cannot rotate, and eats only after his last step.
rulebook-chapters-seen-title = A glimpse of the cat
rulebook-chapters-cloud-title = The cloud
rulebook-chapters-cloud-text = Milton is somewhere in the violet cloud. With Odds on, it is brightest where he is likeliest, and a diamond, a triangle or an octagon shows a mouse’s rising risk of being caught.
rulebook-chapters-cloud-house = The cloud is ours. It uses only what both players have seen.
rulebook-chapters-pencil-title = The pencil
rulebook-chapters-pencil-text = The mice can mark the cells where they think Milton is. Marks turn with their tiles, and nobody else sees them.
rulebook-chapters-pencil-house = The pencil is ours. It replaces the cloud in this room.
rulebook-chapters-schroedinger-title = Schrödinger’s mouse
rulebook-chapters-schroedinger-text = The box holds one more mouse, with an even chance that it is already eaten. A mouse on the box may open it, and then rests. A living mouse joins the game.
rulebook-chapters-schroedinger-house = Opening is free. A mouse still inside cannot save the others from losing.
rulebook-chapters-tunnelling-title = Tunnelling
rulebook-chapters-tunnelling-text = Zigzag walls are barriers, which the cat can cross.
rulebook-chapters-tunnelling-house = That step costs two points, and the mice are not told. For them it is a wall.
rulebook-chapters-ending-title = The end
rulebook-chapters-ending-text = The game ends when the last mouse or the last cheese is eaten.
rulebook-chapters-ending-house = { $rounds } rounds with nothing eaten make a draw. You may undo within your turn, up to 30 times, but not what has shown you a secret.

# A link follows it.
rulebook-credits = Our rulings fill the gaps in the published rules. Quantum Cat is a prototype, and this is its authors’ page:
