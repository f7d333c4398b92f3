### Messages whose id begins with "summary-" are shown outside the game too, and load with the first page.

# A name, for alerts and link previews.
summary-title = Boucles
summary-blurb = Turn a tangle of loops into one long thread, or race a friend along its two ends.
summary-starts-puzzles = Puzzles
summary-starts-duel = Duel
summary-starts-random = Random board
summary-starts-own = Your own board
summary-hints-invite = A duel with a friend, from a link.
summary-hints-computer = A duel, with nobody to wait for.
summary-rungs-turn = Turning lesson
summary-rungs-swap = Swapping lesson

# Par is as in golf: the fewest cells that must be changed.
summary-rungs-par1 = Par 1
summary-rungs-par2 = Par 2
summary-rungs-par3 = Par 3
summary-rungs-par4 = Par 4
summary-rungs-classic = The classic board
summary-sharedBoard = Shared board
summary-daily-today = Today’s board
summary-daily-score =
    { $score ->
        [one] { $score } cell changed
       *[other] { $score } cells changed
    }
summary-daily-column = Changed cells
summary-daily-rule = Everyone gets the same board, easy on Monday and hard by Sunday. Your first game of the day is ranked by fewest changed cells, if you solve it with no hint.
summary-daily-unlisted = Only boards solved with no hint are listed.

# $subject lists the pieces' numbers.
summary-errors-missing_piece = This board lacks one or more pieces. ({ $subject })
summary-errors-repeated_piece = A piece is on this board twice. ({ $subject })
summary-errors-unknown_piece = This is not a piece: pieces go from 0 to 35, and turns from 0 to 3. ({ $subject })
summary-errors-already_solved = This board is already solved.

board = Board. Arrow keys move, and R turns a piece.
howToPlay = How to play
piece = piece { $piece }

# A piece's eight openings, clockwise, for screen readers. "link" and "ends" take two of them.
ports-0 = top left
ports-1 = top right
ports-2 = upper right
ports-3 = lower right
ports-4 = bottom right
ports-5 = bottom left
ports-6 = lower left
ports-7 = upper left

link = { $from } to { $to }
ends = ends at { $first } and { $second }

solitaire-tally-loops = Loops
solitaire-tally-thread = Thread
solitaire-tally-changed = Changed
solitaire-tally-par = Par
solitaire-tally-bestKnown = Best known
solitaire-loopName =
    { $number ->
        [1] the thread
       *[other] loop { $number }
    }
solitaire-loopLength =
    { $length ->
        [one] { $length } segment
       *[other] { $length } segments
    }
solitaire-changed = changed
solitaire-goal = Join every loop to the gold thread.
solitaire-pickOne = Tap a piece, or drag it onto another.
solitaire-holding = Holding { $cell }.
solitaire-turnOrSwap = Tap it to turn it, or tap another to swap.
solitaire-turnMore = Tap it to turn it again, or pick another piece.
solitaire-putDown = Put down
solitaire-thinking = Looking for a hint…
solitaire-hint = Hint:
solitaire-lookAt = Where to look:

# Follows "Where to look:", as the next does. $from and $to are cells, such as "a6".
solitaire-loopsMeet = { $loops } loops meet on one piece between { $from } and { $to }. Changing it can join them.
solitaire-makeRoom = a piece between { $from } and { $to } must change, to keep the thread whole.
solitaire-showMove = The move
solitaire-rankedHint-question = Take a hint?
solitaire-rankedHint-warning = This is your ranked game. With a hint, it will not be on today’s leaderboard.
solitaire-rankedHint-yes = Take the hint

# Follows "Hint:", as the next does.
solitaire-hintSwap = swap { $a } and { $b }.
solitaire-hintTurn =
    { $turns ->
        [1] turn { $cell } once.
        [2] turn { $cell } twice.
       *[other] turn { $cell } three times.
    }
solitaire-watching = { $name } is untangling this board.
solitaire-swapped = Swapped { $a } and { $b }.
solitaire-rotated = Turned { $cell }.
solitaire-undone = Move undone.
solitaire-reset = Back to the start.
solitaire-standing =
    { $loops ->
        [one] { $loops } loop, and the thread’s length is { $thread }.
       *[other] { $loops } loops, and the thread’s length is { $thread }.
    }
solitaire-tools-undo-name = Undo
solitaire-tools-undo-blockedReason = There is nothing to undo.
solitaire-tools-reset-name = Reset
solitaire-tools-reset-blockedReason = The board is as it started.
solitaire-tools-hint-name = Hint
solitaire-tools-hint-blockedReason = You have already asked for a hint here.
solitaire-share-button = Share
solitaire-share-title = Share this board
solitaire-share-help = Whoever opens this link gets the same puzzle, from the start.
solitaire-share-link = Link to this board
solitaire-share-written = The same board, written out:
solitaire-finish-solved = One single thread!
solitaire-finish-givenUp = Left in a tangle
solitaire-finish-result =
    { $changed ->
        [one] Solved with { $changed } changed cell.
       *[other] Solved with { $changed } changed cells.
    }
solitaire-finish-par = Par is { $par }.
solitaire-finish-atPar = That is par: it cannot be done with fewer.
solitaire-finish-bestKnown = The best known is { $best }.
solitaire-finish-atBestKnown = No better solution is known.
solitaire-finish-searching = Still looking for the best solution…
solitaire-finish-hints =
    { $hints ->
        [one] { $hints } hint used.
       *[other] { $hints } hints used.
    }
solitaire-finish-sameBoard = This board again
solitaire-finish-solution = Best solution
solitaire-finish-next = A random board
solitaire-rules-0 = Swap and turn pieces until the gold thread, with a button at each end, is the only loop.
solitaire-rules-1 = Changed cells are purple and stitched. The fewer, the better: par is the least possible.
solitaire-rules-2 = Point at a loop, or at its length in the list, to pick it out.
solitaire-rules-3 = Keyboard: arrows to move, Enter to pick or swap, R to turn, Escape to put down.

duel-name = Duel
duel-seats-first-name = Gold
duel-seats-first-description = You lay the first piece.
duel-seats-second-name = Pink
duel-seats-second-description = You play second, and win a tie.
duel-yourTurn = Your turn.
duel-choose = Pick a piece, tap it to turn it, then place it.
duel-notThisWay = Not this way.
duel-closesTooSoon = The ends may only be joined when nothing else can be played.
duel-mustClose = Every piece joins the two ends: place one to close the thread.
duel-turnOf = { $name } is choosing a piece.
duel-notYourTurn = It is not your turn.
duel-place = Place

# The pieces that come next.
duel-queue = Next
duel-empty = empty
duel-facedBy = { $name }’s end enters at { $port }
duel-placed = { $name } played on { $cell }.
duel-scored = { $name } scores { $points }.
duel-wouldScore = { $name } would score { $points }, running as far as { $cell }.
duel-closed = The thread is closed.
duel-opening = The two ends are ready to run.
duel-draw = A draw
duel-youWin = You win!
duel-wins = { $name } wins
duel-score = { $high } to { $low }.
duel-tie = A tie goes to the second player.
duel-rules-0 = Each player owns one end of the thread, and lays a piece on the cell that it faces.
duel-rules-1 = Both ends then run on. You score a point for each segment that yours runs, whoever laid the piece.
duel-rules-2 = The ends may be joined only when nothing else can be played. That ends the game.
duel-rules-3 = The higher score wins, and a tie goes to the second player.

reasons-points = This piece scored { $played }, where the better one scores { $better }.
reasons-gift = This let the other end score { $played } by its next turn. The better piece allows { $better }.
reasons-later_points =
    { $points ->
        [one] The better piece comes out { $points } point ahead of this one, three turns later.
       *[other] The better piece comes out { $points } points ahead of this one, three turns later.
    }
reasons-decisive = This piece could decide the game. The better one leads to a better ending, whatever the replies.

ladder-help = Par is the fewest cells that you must change. Match it with no hint for a star.
ladder-solved = solved
ladder-star = solved at par
ladder-next = Next: { $rung }
ladder-lesson = Lesson:

# Follows "Lesson:", as the next two do.
ladder-turn = the blue loop meets the gold thread on the marked piece. Tap it twice to turn it.
ladder-swap = a swap can join loops too. Tap one marked piece, then the other.
ladder-astray = that was another move. Press Reset, and try the marked one.
ladder-learnt = The paths changed partners inside the piece, so two loops became one.

startForm-tap = Tap two pieces to swap them, or one piece again to turn it.
startForm-par = { $loops } loops. Par is { $par }.
startForm-bestKnown = { $loops } loops. The best known is { $best }.
startForm-label = Or paste a link, or the 36 pieces row by row
startForm-help = Write each as its number (0 to 35), a dot, and its quarter turns (0 to 3). Spaces, commas and line breaks all work.
startForm-submit = Play this board

solitaireRulebook-goal = Make one single thread out of all the loops, changing as few cells as you can.
solitaireRulebook-chapters-pieces-title = The pieces
solitaireRulebook-chapters-pieces-text = Each piece has two openings on each side, joined by four segments. No two pieces are alike. At the edge of the board, a path bends round and comes back in.
solitaireRulebook-chapters-thread-title = The thread
solitaireRulebook-chapters-thread-text = One piece holds the two ends of the gold thread. Every other colour is a loop that you must join to it.
solitaireRulebook-chapters-thread-house = The two ends lie either side of one corner.
solitaireRulebook-chapters-moves-title = Swap and turn
solitaireRulebook-chapters-moves-text = Tap two pieces to swap them, or the same piece again to turn it. A cell that differs from the start is purple and stitched.
solitaireRulebook-chapters-moves-house = Turning the piece with the ends always counts as a change.
solitaireRulebook-chapters-par-title = Par
solitaireRulebook-chapters-par-text = You have won when the thread is the only loop. You can undo, reset or ask for a hint.
solitaireRulebook-chapters-par-house = Your result is the number of changed cells. Par is the fewest possible: 6 on the classic board.
solitaireRulebook-credits = Boucles is a game by Bernard Girette (1979).

duelRulebook-goal = You each hold one end of the thread. Make yours run the farthest.
duelRulebook-chapters-pieces-title = The pieces
duelRulebook-chapters-pieces-text = Each piece has two openings on each side, joined by four segments. No two pieces are alike. At the edge of the board, a path bends round and comes back in.
duelRulebook-chapters-ends-title = Lay a piece
duelRulebook-chapters-ends-text = Take one of the three pieces on offer, turn it as you like, and lay it on the empty cell in front of your end.
duelRulebook-chapters-ends-house = The whole duel is our own.
duelRulebook-chapters-running-title = Run and score
duelRulebook-chapters-running-text = Both ends then follow their paths until they face an empty cell. Each segment that yours runs is a point, on either player’s turn.
duelRulebook-chapters-closing-title = Close the thread
duelRulebook-chapters-closing-text = You may join the two ends only if you have no other move. That scores nothing and ends the game. The higher score wins, and the second player wins a tie.
duelRulebook-credits = Boucles and its pieces are by Bernard Girette (1979). The duel is Tablée’s.
