// Shunt's text in English. Every other language must have the same shape.
import { formatNumber, plural } from '../../../i18n/format';

/** What pages outside the game show of it. It loads with the first page, and `text` does not. */
export const summary = {
  blurb: 'Reverse wagons, line up three of a colour and ship them before the track fills up.',
  starts: { free: 'Free play' },
  daily: {
    today: 'Today’s yard',
    score: (score: number): string => `${formatNumber(score)} points`,
    column: 'Points',
    rule: 'Everyone gets the same yard. Your first game of the day is ranked, on its score after 100 actions.',
    unlisted: 'This game is not listed.',
  },
};

export const text = {
  colours: { red: 'red', blue: 'blue', green: 'green', violet: 'violet' },
  golden: (colour: string): string => `gold ${colour}`,
  track: 'The train, from the locomotive',
  freePlace: 'free place',
  readyFlag: 'Ready',
  score: 'Score',
  line: (line: number): string => `Line ${line}`,
  toNextLine: (wagons: number): string =>
    `next in ${wagons} ${plural(wagons, { one: 'wagon', other: 'wagons' })}`,
  dailyScore: (score: string): string => `Daily score ${score}`,
  actionsLeft: (count: number): string =>
    count === 0 ? 'final' : `${count} ${plural(count, { one: 'action', other: 'actions' })} left`,
  arrivals: 'Next to arrive',
  room: (count: number): string => (count === 0 ? 'Track full' : `Room for ${count} more`),
  depot: 'At the depot',
  howToScore: 'Three of a colour side by side ship and score. If none do, a wagon arrives.',
  emptyTrack: 'Empty track',
  goldFactor: 'gold',
  chainFactor: 'chain',
  call: 'Call a wagon',
  uncouple: 'Uncouple',
  uncouplesLeft: (count: number): string => (count === 0 ? 'none left' : `${count} left`),
  finish: 'Finish',
  finishQuestion: 'Finish this game?',
  finishWarning: (score: string): string =>
    `The game ends here, and you keep your ${score} points.`,
  keys: 'Arrows choose, Enter plays, U uncouples.',
  prompt: {
    shunt: 'Pick a wagon: the train reverses up to it.',
    uncouple: 'Pick the wagon to take off the train.',
    lone: 'A lone wagon cannot be shunted. Call the next.',
    first: 'One wagon cannot be reversed. Pick a later one.',
    ready: 'A block is ready: it ships next move, unless split.',
    lastChance: 'Last chance! Ship a block, or the game ends.',
    replaying: (name: string): string => `A yard played by ${name}.`,
    watching: 'You are watching this yard.',
    reverse: (count: number): string => `Reverse ${count} wagons.`,
    couple: (one: string, other: string): string => `New coupling: ${one} to ${other}.`,
    remove: (wagon: string): string => `Uncouple this ${wagon} wagon.`,
  },
  events: {
    shunted: (count: number): string => `${count} wagons reversed.`,
    uncoupled: (wagon: string): string => `Uncoupled: ${wagon}.`,
    shipped: (count: number): string => `${count} wagons shipped`,
    arrived: (wagon: string): string => `Arrived: ${wagon}.`,
    train: (wagons: string): string => `Train: ${wagons}.`,
  },
  comparison: {
    isBest: 'That is your best game.',
    best: (score: string): string => `Your best is ${score}.`,
    robot: (score: string, actions: number): string =>
      `On this yard, the robot scores ${score} in ${actions} actions.`,
    byThen: (score: string): string => `You had ${score} by then.`,
  },
  ending: {
    dailyOver: 'That was the last action that counts',
    playOn: 'Play on, unranked',
    reasons: {
      track_full: 'The track is full',
      finished: 'End of the line',
      last_action: 'The yard closes for the night',
    },
    points: (score: string): string => `${score} points`,
    shipped: 'Shipped',
    chain: 'Best chain',
    line: 'Line',
    actions: 'Actions',
  },
  target: {
    title: 'Today’s target',
    medals: ['Bronze', 'Silver', 'Gold'],
    won: 'won',
    next: (medal: string, score: string): string => `${medal} at ${score}`,
    you: 'You',
    bot: 'Robot',
    ahead: 'You matched the robot, which saw no more than you did.',
    stoppedEarly: (played: number, ranked: number): string =>
      `You played ${played} of the ${ranked} actions that count.`,
    fellBehind: (from: number, to: number, own: string, bot: string): string =>
      `You lost most ground in actions ${from} to ${to}: ${own} points to the robot’s ${bot}.`,
  },
  rulebook: {
    goal: 'Put wagons of one colour side by side to ship them, before the track fills up.',
    chapters: {
      shunt: {
        title: 'Shunt',
        text: 'Pick any wagon but the first. Everything from the locomotive to that wagon comes back in reverse order.',
        house: 'There is no undo. With only one wagon, call the next.',
      },
      ship: {
        title: 'Ship',
        text: 'Three or more of a colour in a row leave as a block. The train closes up, which may make another block: a chain.',
        house: 'The block nearest the locomotive ships first.',
      },
      arrive: {
        title: 'Arrivals',
        text: 'If a shunt ships nothing, a wagon joins the back. The track holds 14: when there is no room, the game is over.',
        house:
          'An arrival never ships by itself. If it makes three in a row, they leave with your next move, unless you split them.',
      },
      uncouple: {
        title: 'Uncouple',
        text: 'Three times a game, you may take a wagon away.',
        house: 'You may also finish at any time, and keep your score.',
      },
      score: {
        title: 'Score',
        text: 'Three wagons are worth 60, four 120, five 200. Each gold wagon doubles that, up to three times. Then multiply by the place in the chain and by the Line. An empty track earns 1,200, plus 300 for each Line, and four new wagons.',
        house: 'You go up a Line for every 15 wagons shipped.',
      },
      coupling: {
        title: 'Craft: a pair at the head',
        text: 'A shunt makes only one new coupling: the first wagon meets the one behind your pick. So keep a pair at the head, and pick the wagon just before a third of that colour.',
      },
      blocks: {
        title: 'Craft: long blocks and gold',
        text: 'They pay most. A pair joined to a pair is worth two blocks of three, and each gold wagon doubles it. The daily’s gold medal is the score of a robot that sees only what you see.',
      },
    },
    credits: 'This follows the published rules of Shunt, and the game’s design is its author’s.',
  },
};
