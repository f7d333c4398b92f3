// Shunt's words in English. Every other catalogue must have this shape.

export const en = {
  colours: { red: 'red', blue: 'blue', green: 'green', violet: 'violet' },
  golden: (colour: string): string => `gold ${colour}`,
  track: 'The train, from the locomotive',
  freePlace: 'free place',
  readyFlag: 'Ready',
  score: 'Score',
  line: (line: number): string => `Line ${line}`,
  toNextLine: (wagons: number): string => `next in ${wagons} ${wagons === 1 ? 'wagon' : 'wagons'}`,
  dailyScore: (score: string): string => `Daily score ${score}`,
  actionsLeft: (count: number): string =>
    count === 0 ? 'final' : `${count} ${count === 1 ? 'action' : 'actions'} left`,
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
  ending: {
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
};

export type Text = typeof en;
