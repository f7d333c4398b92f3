// Boucles' text in English. Every other language must have the same shape.
import type { ReasonSentences } from '../../../game-kit/reasons';
import { plural, withSubject } from '../../../i18n/format';

const count = (amount: number, noun: string): string =>
  `${amount} ${plural(amount, { one: noun, other: `${noun}s` })}`;
const times = (turns: number): string => ['once', 'twice', 'three times'][turns - 1] ?? '';

const piecesChapter = {
  title: 'The pieces',
  text: 'Each piece has two openings on each side, joined by four segments. No two pieces are alike. At the edge of the board, a path bends round and comes back in.',
};

/** What pages outside the game show of it. It loads with the first page, and `text` does not. */
export const summary = {
  blurb: 'Turn a tangle of loops into one long thread, or race a friend along its two ends.',
  starts: { puzzles: 'Puzzles', duel: 'Duel', random: 'Random board', own: 'Your own board' },
  hints: {
    invite: 'A duel with a friend, from a link.',
    computer: 'A duel, with nobody to wait for.',
  },
  rungs: {
    turn: 'Turning lesson',
    swap: 'Swapping lesson',
    par1: 'Par 1',
    par2: 'Par 2',
    par3: 'Par 3',
    par4: 'Par 4',
    classic: 'The classic board',
  },
  sharedBoard: 'Shared board',
  daily: {
    today: 'Today’s board',
    score: (score: number): string =>
      `${score} ${plural(score, { one: 'cell', other: 'cells' })} changed`,
    column: 'Changed cells',
    rule: 'Everyone gets the same board, easy on Monday and hard by Sunday. Your first game of the day is ranked by fewest changed cells, if you solve it with no hint.',
    unlisted: 'Only boards solved with no hint are listed.',
  },
  errors: {
    missing_piece: withSubject('This board lacks one or more pieces.'),
    repeated_piece: withSubject('A piece is on this board twice.'),
    unknown_piece: withSubject(
      'This is not a piece: pieces go from 0 to 35, and turns from 0 to 3.',
    ),
    already_solved: 'This board is already solved.',
  },
};

export const text = {
  board: 'Board. Arrow keys move, and R turns a piece.',
  howToPlay: 'How to play',
  piece: (piece: number): string => `piece ${piece}`,
  ports: [
    'top left',
    'top right',
    'upper right',
    'lower right',
    'bottom right',
    'bottom left',
    'lower left',
    'upper left',
  ],
  link: (from: string, to: string): string => `${from} to ${to}`,
  ends: (first: string, second: string): string => `ends at ${first} and ${second}`,
  solitaire: {
    tally: {
      loops: 'Loops',
      thread: 'Thread',
      changed: 'Changed',
      par: 'Par',
      bestKnown: 'Best known',
    },
    loopName: (loop: number): string => (loop === 0 ? 'the thread' : `loop ${loop + 1}`),
    loopLength: (length: number): string => count(length, 'segment'),
    changed: 'changed',
    goal: 'Join every loop to the gold thread.',
    pickOne: 'Tap a piece, or drag it onto another.',
    holding: (cell: string): string => `Holding ${cell}.`,
    turnOrSwap: 'Tap it to turn it, or tap another to swap.',
    turnMore: 'Tap it to turn it again, or pick another piece.',
    putDown: 'Put down',
    thinking: 'Looking for a hint…',
    hint: 'Hint:',
    lookAt: 'Where to look:',
    loopsMeet: (loops: number, area: string): string =>
      `${loops} loops meet on one piece ${area}. Changing it can join them.`,
    makeRoom: (area: string): string => `a piece ${area} must change, to keep the thread whole.`,
    area: (from: string, to: string): string => `between ${from} and ${to}`,
    showMove: 'The move',
    rankedHint: {
      question: 'Take a hint?',
      warning: 'This is your ranked game. With a hint, it will not be on today’s leaderboard.',
      yes: 'Take the hint',
    },
    hintSwap: (a: string, b: string): string => `swap ${a} and ${b}.`,
    hintTurn: (cell: string, turns: number): string => `turn ${cell} ${times(turns)}.`,
    watching: (name: string): string => `${name} is untangling this board.`,
    swapped: (a: string, b: string): string => `Swapped ${a} and ${b}.`,
    rotated: (cell: string): string => `Turned ${cell}.`,
    undone: 'Move undone.',
    reset: 'Back to the start.',
    standing: (loops: number, thread: number): string =>
      `${count(loops, 'loop')}, and the thread has ${count(thread, 'segment')}.`,
    tools: {
      undo: { name: 'Undo', blockedReason: 'There is nothing to undo.' },
      reset: { name: 'Reset', blockedReason: 'The board is as it started.' },
      hint: { name: 'Hint', blockedReason: 'You have already asked for a hint here.' },
    },
    share: {
      button: 'Share',
      title: 'Share this board',
      help: 'Whoever opens this link gets the same puzzle, from the start.',
      link: 'Link to this board',
      written: 'The same board, written out:',
    },
    finish: {
      solved: 'One single thread!',
      givenUp: 'Left in a tangle',
      result: (changed: number): string => `Solved with ${count(changed, 'changed cell')}.`,
      par: (par: number): string => `Par is ${par}.`,
      atPar: 'That is par: it cannot be done with fewer.',
      bestKnown: (best: number): string => `The best known is ${best}.`,
      atBestKnown: 'No better solution is known.',
      searching: 'Still looking for the best solution…',
      hints: (hints: number): string => `${count(hints, 'hint')} used.`,
      sameBoard: 'This board again',
      solution: 'Best solution',
      next: 'A random board',
    },
    rules: [
      'Swap and turn pieces until the gold thread, with a button at each end, is the only loop.',
      'Changed cells are purple and stitched. The fewer, the better: par is the least possible.',
      'Point at a loop, or at its length in the list, to pick it out.',
      'Keyboard: arrows to move, Enter to pick or swap, R to turn, Escape to put down.',
    ],
  },
  duel: {
    name: 'Duel',
    seats: {
      first: { name: 'Gold', description: 'You lay the first piece.' },
      second: { name: 'Pink', description: 'You play second, and win a tie.' },
    },
    yourTurn: 'Your turn.',
    choose: 'Pick a piece, tap it to turn it, then place it.',
    notThisWay: 'Not this way.',
    closesTooSoon: 'The ends may only be joined when nothing else can be played.',
    mustClose: 'Every piece joins the two ends: place one to close the thread.',
    turnOf: (name: string): string => `${name} is choosing a piece.`,
    notYourTurn: 'It is not your turn.',
    place: 'Place',
    queue: 'Next',
    empty: 'empty',
    facedBy: (name: string, port: string): string => `${name}’s end enters at ${port}`,
    placed: (name: string, cell: string): string => `${name} played on ${cell}.`,
    scored: (name: string, points: number): string => `${name} scores ${points}.`,
    wouldScore: (name: string, points: number, cell: string): string =>
      `${name} would score ${points}, running as far as ${cell}.`,
    closed: 'The thread is closed.',
    opening: 'The two ends are ready to run.',
    draw: 'A draw',
    youWin: 'You win!',
    wins: (name: string): string => `${name} wins`,
    score: (high: number, low: number): string => `${high} to ${low}.`,
    tie: 'A tie goes to the second player.',
    rules: [
      'Each player owns one end of the thread, and lays a piece on the cell that it faces.',
      'Both ends then run on. You score a point for each segment that yours runs, whoever laid the piece.',
      'The ends may be joined only when nothing else can be played. That ends the game.',
      'The higher score wins, and a tie goes to the second player.',
    ],
  },
  reasons: {
    points: ({ played, better }) =>
      `This piece scored ${played}, where the better one scores ${better}.`,
    gift: ({ played, better }) =>
      `This let the other end score ${played} by its next turn. The better piece allows ${better}.`,
    later_points: ({ points }) =>
      `The better piece comes out ${count(points, 'point')} ahead of this one, three turns later.`,
    decisive: () =>
      'This piece could decide the game. The better one leads to a better ending, whatever the replies.',
  } as ReasonSentences,
  ladder: {
    help: 'Par is the fewest cells that you must change. Match it with no hint for a star.',
    solved: 'solved',
    star: 'solved at par',
    next: (rung: string): string => `Next: ${rung}`,
    lesson: 'Lesson:',
    turn: 'the blue loop meets the gold thread on the marked piece. Tap it twice to turn it.',
    swap: 'a swap can join loops too. Tap one marked piece, then the other.',
    astray: 'that was another move. Press Reset, and try the marked one.',
    learnt: 'The paths changed partners inside the piece, so two loops became one.',
  },
  startForm: {
    tap: 'Tap two pieces to swap them, or one piece again to turn it.',
    par: (par: number, loops: number): string => `${loops} loops. Par is ${par}.`,
    bestKnown: (best: number, loops: number): string =>
      `${loops} loops. The best known is ${best}.`,
    label: 'Or paste a link, or the 36 pieces row by row',
    help: 'Write each as its number (0 to 35), a dot, and its quarter turns (0 to 3). Spaces, commas and line breaks all work.',
    submit: 'Play this board',
  },
  solitaireRulebook: {
    goal: 'Make one single thread out of all the loops, changing as few cells as you can.',
    chapters: {
      pieces: piecesChapter,
      thread: {
        title: 'The thread',
        text: 'One piece holds the two ends of the gold thread. Every other colour is a loop that you must join to it.',
        house: 'The two ends lie either side of one corner.',
      },
      moves: {
        title: 'Swap and turn',
        text: 'Tap two pieces to swap them, or the same piece again to turn it. A cell that differs from the start is purple and stitched.',
        house: 'Turning the piece with the ends always counts as a change.',
      },
      par: {
        title: 'Par',
        text: 'You have won when the thread is the only loop. You can undo, reset or ask for a hint.',
        house:
          'Your result is the number of changed cells. Par is the fewest possible: 6 on the classic board.',
      },
    },
    credits: 'Boucles is a game by Bernard Girette (1979).',
  },
  duelRulebook: {
    goal: 'You each hold one end of the thread. Make yours run the farthest.',
    chapters: {
      pieces: piecesChapter,
      ends: {
        title: 'Lay a piece',
        text: 'Take one of the three pieces on offer, turn it as you like, and lay it on the empty cell in front of your end.',
        house: 'The whole duel is our own.',
      },
      running: {
        title: 'Run and score',
        text: 'Both ends then follow their paths until they face an empty cell. Each segment that yours runs is a point, on either player’s turn.',
      },
      closing: {
        title: 'Close the thread',
        text: 'You may join the two ends only if you have no other move. That scores nothing and ends the game. The higher score wins, and the second player wins a tie.',
      },
    },
    credits: 'Boucles and its pieces are by Bernard Girette (1979). The duel is Tablée’s.',
  },
};
