// Quantum Cat's text in English. Every other language must have the same shape.
import type { ReasonSentences } from '../../../game-kit/reasons';
import { formatList, formatPercent, plural } from '../../../i18n/format';
/** What pages outside the game show of it. It loads with the first page, and `text` does not. */
export const summary = {
  blurb: 'An invisible cat hunts four hungry mice through a maze whose tiles turn.',
  more: 'Learn, and more',
  learn: 'Learn to play',
  learnHint: 'A guided first game, as the mice.',
  guided: 'Guided game',
  learnCat: 'Learn to play the cat',
  learnCatHint: 'A guided first game, on the other side.',
  kitten: 'Kitten',
  kittenHint: 'A short, simple game for a child’s first.',
  houseRules: 'House rules',
  workshopHint: 'Change the numbers and the tiles.',
  errors: { closed_tile: 'A tile shuts the cat out of part of the maze.' },
  keepBoard: {
    label: 'Rematch in the same maze',
    offered: (name: string): string => `${name} wants a rematch in the same maze.`,
  },
};

export const text = {
  sides: {
    cat: { name: 'The cat', description: 'Prowl unseen and catch every mouse.' },
    mice: { name: 'The mice', description: 'Eat every cheese, and guess where the cat is.' },
  },
  goal: (cheeses: number): string =>
    `The cat wins by catching every mouse, the mice by eating all ${cheeses} cheeses.`,
  variantsTitle: 'Variants',
  variants: {
    schroedinger: {
      name: 'Schrödinger’s mouse',
      description: 'A box holds one more mouse. Alive or not? Open it to see.',
    },
    tunnelling: {
      name: 'Tunnelling',
      description: 'Some walls are barriers that the cat can cross.',
    },
  },
  byHand: {
    name: 'Set up by hand',
    description: 'You take turns to put down the mice and the cheese.',
  },
  cloudOption: {
    name: 'The cloud',
    description: 'Shows where the cat may be. Without it, the mice get a pencil.',
    off: 'No cloud',
  },
  house: {
    legend: 'Rules',
    usual: 'Usual',
    kitten: 'Kitten',
    kittenHint: 'About five minutes, with no powers or rotations. The cat is shown now and then.',
    own: 'House rules',
    ownHint: 'Made in the workshop.',
    helped: {
      cat: (steps: number): string =>
        `The cat has ${steps} ${plural(steps, { one: 'step', other: 'steps' })} of help.`,
      mice: (steps: number): string =>
        `The mice have ${steps} ${plural(steps, { one: 'step', other: 'steps' })} of help.`,
    },
    cheeses: (count: number, usual: number): string =>
      `The mice need ${count} cheeses, not ${usual}.`,
    mice: (count: number, usual: number): string => `There are ${count} mice, not ${usual}.`,
    points: (count: number, usual: number): string =>
      `The mice have ${count} points a turn, not ${usual}.`,
    tokens: (tokens: string, usual: string): string =>
      `The cat plays with ${tokens}, not ${usual}.`,
    bonus: (paws: number): string => `A second mouse earns the ${paws}.`,
    noBonus: 'A second mouse earns no token.',
    price: (power: string, price: number): string => `${power} costs ${price}.`,
    noPower: (power: string): string => `There is no ${power}.`,
    noPowers: 'Cheese buys no powers.',
    noRotations: 'Tiles do not turn.',
    seenEvery: (rounds: number): string =>
      `The cat is shown every ${rounds} rounds, when the mice have played.`,
    quietRounds: (rounds: number): string => `${rounds} rounds with nothing eaten make a draw.`,
    ownTiles: 'The tiles are home-made.',
  },
  workshop: {
    fields: {
      name: 'Name of these rules',
      paws: 'The cat’s tokens',
      bonus_paw: 'Token won with the second mouse',
      mice: 'Mice',
      points: 'The mice’s points a turn',
      cheeses: 'Cheeses',
      dig: 'Price of Dig',
      force: 'Price of Force',
      reveal: 'Price of Reveal',
      rotations: 'Rotations',
      seen_every: 'Rounds between sightings of the cat',
      quiet_rounds: 'Quiet rounds for a draw',
    },
    asUsual: 'This is the usual game so far. Change any number or tile.',
    numbers: 'The numbers',
    none: 'None',
    never: 'Never',
    rotationsHint: 'Either side may turn a tile, for a point.',
    tiles: 'The tiles',
    tilesHint:
      'Choose a tile. Each tap on a dot changes that edge: a wall, a hole, a barrier, or nothing.',
    tile: (number: number): string => `Tile ${number}`,
    edge: (row: number, column: number, face: string, kind: string): string =>
      `Row ${row}, column ${column}, ${face}: ${kind}`,
    kinds: { open: 'open', wall: 'wall', hole: 'hole', barrier: 'barrier' },
    clearTile: 'Clear this tile',
    usualTile: 'Put ours back',
    balance: 'The balance',
    balanceHint: 'Robots play these rules up to 400 times.',
    test: 'Test the balance',
    verdicts: {
      cat: 'These rules favour the cat.',
      mice: 'These rules favour the mice.',
      even: 'Neither side is clearly ahead.',
    },
    tally: (games: number, cat: number, mice: number, draws: number): string =>
      `Games played: ${games}. The cat won ${cat} and the mice ${mice}, with ${draws} drawn.`,
    sureness: (low: string, high: string): string =>
      `Draws aside, the cat’s true share is very likely between ${low} and ${high}.`,
    length: (rounds: number): string => `A game lasts about ${rounds} rounds.`,
    link: 'Link to these rules',
    reset: 'Go back to the usual game',
    resetWarning:
      'Your numbers and tiles are forgotten. Copy their link first if you want to keep them.',
    damagedLink: 'That link is damaged or cut short, so its rules are not shown. Ask for it again.',
    closedTile: (number: number): string =>
      `Tile ${number} shuts the cat out of part of the maze. Open one of its walls.`,
    damagedTile: (number: number): string => `Tile ${number} cannot be read. Draw it again.`,
    badTokens: (most: number): string => `The cat needs from 1 to ${most} tokens.`,
    badName: (longest: number): string => `A name is plain text, of up to ${longest} characters.`,
    badField: (field: string): string => `“${field}” cannot take that value. Choose another.`,
  },
  tools: {
    odds: 'Odds',
    pencil: 'Pencil',
    sound: 'Sound',
    coach: 'Coach',
    legend: 'Legend',
    log: 'Log',
  },
  reasons: {
    bad_luck: ({ risk }) =>
      `Bad luck. The turn was sound: the risk of losing a mouse was only ${formatPercent(Math.max(risk, 0.01))}.`,
    cornered: ({ risk }) =>
      `Cornered. The risk of losing a mouse was ${formatPercent(risk)}, and no other turn did better.`,
    risk: ({ played, better }) =>
      `Too risky: the chance of losing a mouse was ${formatPercent(played)}, against ${formatPercent(better)} for the better turn.`,
    missed_cheese: () => 'A cheese went begging: the better turn eats one more.',
    long_way: () => 'The long way round: the better turn leaves the mice nearer to their cheese.',
    missed_meal: () => 'A mouse was in reach, and got away.',
    spent_token: () => 'The better turn keeps a bigger paw token for the pounce.',
    open_way: () => 'The better turn makes the mice’s way to the cheese longer.',
    poor_ambush: () => 'The better turn leaves Milton nearer to where the mice must come.',
  } as ReasonSentences,
  mazeField: 'Maze number (optional)',
  mazePlaceholder: 'A new maze',
  badMaze: (last: number): string => `Type a whole number from 0 to ${last}, or leave it empty.`,
  maze: (number: number): string => `Maze ${number}`,
  tiles: {
    nw: 'north-west',
    n: 'north',
    ne: 'north-east',
    w: 'west',
    centre: 'centre',
    e: 'east',
    sw: 'south-west',
    s: 'south',
    se: 'south-east',
  },
  faces: { n: 'to the north', e: 'to the east', s: 'to the south', w: 'to the west' },
  ways: { clockwise: 'Clockwise', anticlockwise: 'Anticlockwise' },
  points: (count: number): string => `${count} ${plural(count, { one: 'point', other: 'points' })}`,
  drawIn: (rounds: number): string =>
    `Draw in ${rounds} ${plural(rounds, { one: 'round', other: 'rounds' })} if nothing is eaten`,
  cheeseScore: (eaten: number, all: number): string => `${eaten} of ${all} cheeses eaten.`,
  miceScore: (names: string[]): string => `Mice caught: ${formatList(names) || 'none'}`,
  bank: (count: number): string => `Cheese to spend: ${count}.`,
  price: (count: number): string => `Price in cheese: ${count}.`,
  tokens: {
    name: (paws: number): string => `Paw token ${paws}`,
    faceDown: (paws: number): string => `Paw token ${paws}, face down`,
    forced: (paws: number): string => `Paw token ${paws}, forced by the mice`,
  },
  powers: {
    dig: {
      name: 'Dig',
      effect: 'Make a hole in a wall.',
      prompt: 'Pick a marked wall to dig through.',
    },
    force: {
      name: 'Force',
      effect: 'Pick the cat’s next token.',
      prompt: 'Pick the paw token that the cat must walk in full.',
    },
    reveal: {
      name: 'Reveal',
      effect: 'See where the cat is.',
      prompt: 'Reveal the cat? This cannot be undone.',
    },
  },
  obstacles: {
    not_enough_cheese: 'Not enough cheese yet.',
    not_mice_turn: 'Only for the mice, on their turn.',
    no_wall_to_dig: 'No mouse is by a wall to dig.',
    already_forced: 'A token is already forced.',
    first_round: 'Milton may not eat in the first round.',
    forced_steps_left: 'Milton must take all his forced steps before he eats.',
  },
  actions: {
    rotate: 'Rotate',
    thenRotate: 'Go there, then rotate a tile',
    confirm: 'Confirm',
    undo: 'Undo',
    powers: 'Powers',
    pass: 'Pass',
    endTurn: 'End turn',
    unused: (count: number): string =>
      `${count} ${plural(count, { one: 'point', other: 'points' })} unused`,
    go: 'Go',
    stay: 'Stay',
    pounce: 'Pounce!',
    bluff: 'Bluff',
    spare: 'Spare',
    eat: 'Eat',
    free: 'Open the box',
    join: 'Come here too',
  },
  prompts: {
    yourTurn: 'Your turn.',
    theirTurn: (name: string): string => `${name} to play.`,
    hide: 'Hide Milton on the centre tile. The mice will not see where.',
    placeMouse: 'Put a mouse on a free corner tile.',
    placeCheese: (number: number, all: number): string =>
      `Put cheese ${number} of ${all} on a marked cell.`,
    aim: 'Tap where Milton goes. Each paw shows the token that he needs to get there.',
    confirmToken: 'Confirm a token. The mice will learn only its number.',
    payToGoOn: 'Pick a token for the walk and the rotation.',
    pounce: 'Milton has a mouse under his paws.',
    catWalk: 'Tap where Milton goes, or end your turn.',
    forcedWalk: 'The mice forced this token: walk every step.',
    micesWalk: 'Tap a cheese or a dot to send a mouse.',
    mouseWalk: (name: string): string => `Tap where ${name} goes.`,
    atRisk: (name: string, risk: string): string =>
      `If ${name} stays there, the risk of being caught is ${risk}.`,
    whichMouse: 'Which mouse?',
    end: 'No steps are left.',
    pickTile: 'Tap a tile to lift it.',
    turnTile: 'Turn it with the arrows.',
    confirmRotation: 'The marks show what would then be in reach.',
    payForRotation: 'The marks show your new reach. Pick a token to confirm.',
    pickPower: 'Spend cheese on a power. It still counts as eaten.',
    pencil: { lead: 'Pencil.', detail: 'Mark or clear any cell. Press Pencil again to play on.' },
    watching: {
      hide: 'Milton is looking for a hiding place.',
      place_mice: 'The mice are taking their corners.',
      place_cheese: 'A cheese is being put down.',
      cat_turn: 'Milton is prowling, unseen…',
      mice_turn: 'The mice are scurrying…',
      over: 'The game is over.',
    },
  },
  refusals: {
    notYourTurn: 'It is not your turn.',
    noPoints: 'You have no points left.',
    noPointToSpare: 'That walk leaves no point for a rotation.',
    forcedSteps: 'A forced token must all be spent on steps.',
    nothingToUndo: 'There is nothing that you can take back.',
    outOfUndos: 'You have used all the undos that one turn allows.',
    banned: 'That would undo your opponent’s rotation.',
    bolted: 'The centre tile is bolted down.',
    noFurther: 'It turns no further in one go.',
    notHere: 'Not there: pick a marked cell.',
    tooFar: 'That is out of reach.',
    resting: (name: string): string => `${name} takes no more steps this turn.`,
  },
  board: {
    label: 'The maze. Arrow keys move between cells.',
    cheese: 'cheese',
    box: 'closed box',
    openBox: 'open box',
    lastSeen: (round: number): string => `Milton was seen here in round ${round}`,
    cloud: 'in the cloud',
    thickCloud: 'in the thick of the cloud',
    pencil: 'pencil mark',
    trail: 'on the cat’s trail',
    risk: (risk: string): string => `risk ${risk}`,
    withToken: (paws: number): string => `with the ${paws}`,
    holedBarrier: 'Barrier with a hole',
    dig: (cell: string, face: string): string => `Dig from ${cell} ${face}`,
    tile: (tile: string): string => `The ${tile} tile`,
    taps: {
      place: 'place here',
      move: 'move here',
      meal: 'move here and eat',
      eat: 'eat',
      select: 'pick up or put down',
      reach: 'would be in reach',
    },
  },
  legend: {
    cloud: { name: 'Cloud', meaning: 'Milton is in it, and likeliest where it is bright.' },
    lastSeen: { name: 'Sighting', meaning: 'He was here in that round.' },
    wall: { name: 'Wall', meaning: 'It stops everyone.' },
    hole: { name: 'Hole', meaning: 'Mice pass, and Milton does not.' },
    barrier: { name: 'Barrier', meaning: 'Only Milton passes, for 2 points.' },
    turned: { name: 'Rotation', meaning: 'This tile has just turned.' },
    risk1: { name: 'Low risk', meaning: 'A mouse here is caught about 1 time in 10.' },
    risk2: { name: 'Medium risk', meaning: 'It is caught about 1 time in 3.' },
    risk3: { name: 'High risk', meaning: 'It is caught more often than not.' },
    pencil: { name: 'Pencil', meaning: 'This is your own guess.' },
    trail: { name: 'Trail', meaning: 'Milton really went this way.' },
    closestCall: { name: 'Closest call', meaning: 'A mouse got lucky here.' },
  },
  log: {
    empty: 'Nothing has happened yet.',
    setUp: 'Set-up.',
    round: (round: number): string => `Round ${round}.`,
  },
  // These follow one another on one line, so each is short.
  news: {
    token: (paws: number, tiles: number): string =>
      tiles === 0
        ? `The cat played a ${paws}.`
        : `The cat played a ${paws} and turned ${tiles > 1 ? `${tiles} tiles` : 'a tile'}.`,
    caught: 'It caught a mouse!',
    nobodyCaught: 'It caught nobody.',
    turned: (count: number): string => (count > 1 ? `${count} tiles turned.` : 'A tile turned.'),
    ate: (count: number): string =>
      count > 1 ? `The mice ate ${count} cheeses.` : 'The mice ate a cheese.',
    moved: 'The mice moved.',
    dug: 'The mice dug a hole.',
    revealed: 'Milton was revealed!',
  },
  events: {
    hid: 'Milton hid on the centre tile.',
    hidOn: (cell: string): string => `Milton hid on ${cell}.`,
    mousePlaced: (name: string, cell: string): string => `${name} started on ${cell}.`,
    cheesePlaced: (cells: string[]): string => `Cheese on ${formatList(cells)}.`,
    token: (paws: number): string => `Milton played the ${paws}.`,
    forcedToken: (paws: number): string => `Milton had to play the ${paws}.`,
    moved: (name: string, from: string, to: string): string =>
      `${name} went from ${from} to ${to}.`,
    rotated: (tile: string, way: string): string => `The ${tile} tile turned ${way}.`,
    mouseEaten: (name: string, cell: string): string => `Milton ate ${name} on ${cell}!`,
    cheeseEaten: (name: string, cell: string): string => `${name} ate the cheese on ${cell}.`,
    pawGained: 'Milton gained a token.',
    dug: (cell: string, face: string): string => `The mice dug a hole from ${cell} ${face}.`,
    forced: (paws: number): string => `The mice forced the ${paws}.`,
    revealed: (cell: string): string => `Milton was revealed on ${cell}!`,
    freedAlive: (name: string): string => `${name} opened the box: one more mouse, alive!`,
    freedDead: (name: string): string => `${name} opened the box: its mouse was already eaten.`,
    passed: 'The mice stayed put.',
  },
  ending: {
    youWin: 'You win!',
    wins: (name: string): string => `${name} wins`,
    draw: 'A draw',
    reasons: {
      mice_eaten: 'No mouse is left in the maze.',
      cheese_eaten: 'The mice ate every cheese.',
    },
    nothingEaten: (rounds: number): string => `Nothing was eaten for ${rounds} rounds.`,
    catWas: (cell: string): string => `Milton was on ${cell}.`,
    closestCall: (name: string, steps: number, round: number): string =>
      steps === 0
        ? `Closest call: ${name} was right on top of Milton in round ${round}!`
        : `Closest call: ${name} was ${steps} ${plural(steps, { one: 'step', other: 'steps' })} from Milton in round ${round}.`,
  },
  nextTip: 'Got it',
  // Each tip must fit three short lines on a phone.
  tips: {
    welcome:
      'You are the mice! Tap a cheese or a dot to run there. Each step costs one of your points.',
    endTurn: 'No steps are left. Press End turn, and Milton will sneak about.',
    caught: 'Ouch! But now you know where Milton is. One mouse is enough to win.',
    cloud: 'Milton is somewhere in the violet cloud, most likely where it is bright. Keep clear!',
    risk: 'A mouse with a “!” may be caught. Tap it to see its ways out: green circles are safe.',
    eat: 'A cheese in a gold ring is in reach. Tap it to run there and eat it.',
    holes: 'Mice slip through the little arches in the walls. Milton has to go round.',
    powers: 'You have eaten enough cheese to buy a power. Press Powers to see them.',
    rotate: 'Rotate turns a tile for 1 point. Open a short cut, or wall Milton off!',
    catWelcome: 'You are Milton, and nobody can see you. Tap a green ring to hide there.',
    prowl: 'Tap a paw to sneak there. You may not eat in round 1, so get close to the cheese.',
    token: 'Now confirm a token. The mice learn only its number, so a larger one is a bluff.',
    pounce: 'A mouse is in reach! Tap it, then press Pounce.',
    forced: 'The mice forced your token. You must walk all its steps, and can eat only at the end.',
    seen: 'The mice know where you are. Slip away before you strike again.',
    catCloud: 'The violet cloud is all that the mice know: you could be anywhere in it.',
    saveToken: 'Tokens come back only once all are played. Keep the largest for a pounce.',
    ambush: 'The mice must come to the cheese. Wait near the one that they want next.',
    catHoles: 'The little arches in the walls are for mice only. You have to go round.',
    catRotate: 'Rotate turns a tile for 1 point. It can open a way to a mouse.',
  },
  rulebook: {
    goal: (cheeses: number): string =>
      `Milton is a cat that nobody can see. He wins by eating every mouse. The mice win by eating all ${cheeses} cheeses.`,
    tokens: (tokens: string): string => `The cat starts with ${tokens}.`,
    prices: {
      dig: (price: number): string => `For ${price}, dig a hole in a wall beside a mouse.`,
      force: (price: number): string =>
        `For ${price}, force the cat to play a token and walk exactly that far.`,
      reveal: (price: number): string => `For ${price}, reveal where the cat is.`,
    },
    chapters: {
      setUp: {
        title: 'Setting up',
        text: (mice: number, cheeses: number): string =>
          `Milton hides on the centre tile. The ${mice} mice each take a corner tile. Then you take turns to put down ${cheeses} cheeses, never side by side. The mice put theirs two cells or more from a mouse.`,
        house: 'A cheese cannot go on a mouse, but it can go where the cat hides.',
      },
      instantSetUp: {
        title: 'Instant set-up',
        text: (mice: number, cheeses: number): string =>
          `Milton hides on the centre tile. Then ${cheeses} cheeses are laid, each on its own tile, and ${mice} mice on corner tiles. RatBien is short for RatBienQuiRiraLeDernier.`,
        house: 'This set-up is ours. In the published game, the players put everything down.',
      },
      walls: {
        title: 'Walls and holes',
        text: 'A step goes up, down, left or right. A wall stops everyone. A wall with an arched hole stops only the cat.',
        house:
          'Walls belong to their tile. To cross to the next tile, you need a way through both rims.',
      },
      cat: {
        title: 'The cat’s turn',
        text: 'Pick a paw token and spend up to that many points, one for each step. Eating a mouse is free and ends the turn. The mice learn the token, never the steps. Tokens come back once all are played.',
        house: 'Milton may not eat in the first round. He walks over mice and cheese freely.',
      },
      mice: {
        title: 'The mice’s turn',
        text: (points: number): string =>
          `Share ${points} points between the mice, one for each step. A mouse that you send to a cheese eats it for free, and then rests until the next turn. To leave the cheese, press Undo.`,
        house:
          'You need not spend every point, and mice may stand together. Meeting the cat shows nothing.',
      },
      rotating: {
        title: 'Turning a tile',
        text: 'For a point, give a tile a quarter turn, with all that is on it. The centre never turns. You may not turn a tile back the way your opponent just turned it.',
        house: 'You need not be near the tile.',
      },
      powers: {
        title: 'Cheese buys powers',
        text: 'Spent cheese still counts as eaten.',
        house: 'A forced cat cannot rotate, and eats only after his last step.',
      },
      seen: { title: 'A glimpse of the cat' },
      cloud: {
        title: 'The cloud',
        text: 'Milton is somewhere in the violet cloud. With Odds on, it is brightest where he is likeliest, and a diamond, a triangle or an octagon shows a mouse’s rising risk of being caught.',
        house: 'The cloud is ours. It uses only what both players have seen.',
      },
      pencil: {
        title: 'The pencil',
        text: 'The mice can mark the cells where they think Milton is. Marks turn with their tiles, and nobody else sees them.',
        house: 'The pencil is ours. It replaces the cloud in this room.',
      },
      schroedinger: {
        title: 'Schrödinger’s mouse',
        text: 'The box holds one more mouse, with an even chance that it is already eaten. A mouse on the box may open it, and then rests. A living mouse joins the game.',
        house: 'Opening is free. A mouse still inside cannot save the others from losing.',
      },
      tunnelling: {
        title: 'Tunnelling',
        text: 'Zigzag walls are barriers, which the cat can cross.',
        house: 'That step costs two points, and the mice are not told. For them it is a wall.',
      },
      ending: {
        title: 'The end',
        text: 'The game ends when the last mouse or the last cheese is eaten.',
        house: (rounds: number): string =>
          `${rounds} rounds with nothing eaten make a draw. You may undo within your turn, up to 30 times, but not what has shown you a secret.`,
      },
    },
    credits:
      'Our rulings fill the gaps in the published rules. Quantum Cat is a prototype by the authors of',
  },
};
