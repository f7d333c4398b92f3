// The types through which the shell uses a game without knowing which game it is.
import type { ComponentChildren, ComponentType } from 'preact';
import type {
  GameKind,
  Level,
  NewRoom,
  Outcome,
  Reason,
  Seat,
  StateFrame,
  Target,
} from '../generated/protocol';
import type { ErrorSentences } from '../notices/problem';

/** What a table draws: this viewer's view of the game, their legal actions, and the log. */
export type SceneOf<Kind extends GameKind> = Pick<
  Extract<StateFrame, { game: Kind }>,
  'view' | 'legal' | 'events'
>;
export type ActionOf<Kind extends GameKind> = SceneOf<Kind>['legal'][number];
export type Options = Record<string, unknown>;

export interface TablePlayer {
  name: string;
  present: boolean;
  /** They have deleted their data. */
  deleted?: boolean;
  /** The clock, running score and presence, for the player's card: one short line, or nothing. */
  badge?: ComponentChildren;
}

/** Given to a table that shows a replay. There is then no seat and no legal action. */
export interface ReplayState {
  /** True after a seek or at top speed: show the scene at once, with no animation. */
  jumped: boolean;
  /** The playback buttons, the slider and the review, for the table to place. */
  controls: ComponentChildren;
}

/** A table is the component that draws a game. A room and a replay both feed it through these. */
export interface TableProps<Kind extends GameKind> {
  /** A new object for each change, with the whole log in `events`. */
  scene: SceneOf<Kind>;
  /** The room's options, with defaults filled in. */
  options: Options;
  /** Null for a spectator. */
  seat: Seat | null;
  turn: Seat | null;
  outcome: Outcome | null;
  players: Partial<Record<Seat, TablePlayer>>;
  /** The action that awaits its receipt. */
  pending: object | null;
  /** Plays an action, then each follow-up for as long as they are legal. */
  act: (action: ActionOf<Kind>, ...followUps: ActionOf<Kind>[]) => void;
  /**
   * For fast play: sends an action once those before it are receipted. A refusal drops the rest, and
   * nothing is added while the server is not answering.
   */
  enqueue: (action: ActionOf<Kind>) => void;
  /** On one device: the keeper of a secret calls it at the tap that ends their turn. */
  onHandOver?: () => void;
  /** On one device: what this seat last saw, so that the turn it missed can be shown. */
  cameFrom?: SceneOf<Kind>;
  /** A storage key for the player's notes, unique to this room, game and player. */
  notesKey?: string;
  /** Absent in a replay. */
  game?: { room: string; number: number };
  /** In a daily: the player's rank, and the way to share it. `afterGame` has it too. */
  dailyResult?: ComponentChildren;
  replay?: ReplayState;
  /** What can be done next. Given only once the game is over. */
  afterGame?: ComponentChildren;
  /** Shown beside the log. */
  aside?: ComponentChildren;
}

export interface OptionsProps {
  options: Options;
  onChange: (options: Options) => void;
}

/** What a game for several players shows before it starts. */
export interface Lobby {
  describeSeat(seat: Seat): { name: string; description: string };
  describeOptions(options: Options): string[];
  /** Whole sentences on what differs from the usual game, which a guest reads before sitting down. */
  describeRules?(options: Options): string[];
  /** For a game with the option `handicap`: what it changes, from options that the server has checked. */
  describeHelp?(helped: Options, unhelped: Options): string[];
  Portrait: ComponentType<{ seat: Seat }>;
  OptionFields?: ComponentType<OptionsProps>;
}

/** The part of a game that loads on demand. */
export interface Game<Kind extends GameKind> {
  Table: ComponentType<TableProps<Kind>>;
  /** The board alone, `--size` wide, for a club's projector. A solo game has none. */
  Miniature?: ComponentType<TableProps<Kind>>;
  /** A solo game has none. */
  lobby?: Lobby;
  /** One plain sentence on why a turn mattered, for the review. */
  explainTurn?(reason: Reason): string;
  /** Shown in a dialog, with the room's options and the version of its rules. */
  Rules?: ComponentType<{ options: Options; rules: number }>;
}

/** A game against the computer. With no `seat`, the server picks one at random. */
export interface BotMatch {
  game: GameKind;
  level: Level;
  /** The human player's seat. */
  seat?: Seat;
  options?: Options;
}

export interface StartFormProps {
  /** Creates the room and opens its page. Rejects with the server's refusal. */
  createRoom: (request: NewRoom) => Promise<void>;
}

export interface WorkshopProps {
  /** The query of the page's address. */
  query: string;
  play(way: 'computer' | 'invite' | 'one_device', options: Options): Promise<void>;
}

/** What a button on a game's card does. */
export type StartAction =
  /** Asks for a side, a clock and options, then opens a room to invite a friend to. */
  | { type: 'invite'; game: GameKind }
  | { type: 'solo'; game: GameKind; options: Options }
  /** Asks for two names and the options. */
  | { type: 'one_device'; game: GameKind }
  /** Plays the computer at once, as the entry sets it up. */
  | ({ type: 'bot' } & BotMatch)
  /** Plays the computer at once, at the level and on the side last chosen. */
  | { type: 'computer'; game: GameKind }
  /** Asks for that level and side first. */
  | { type: 'computer_form'; game: GameKind }
  | { type: 'leaderboard' | 'workshop'; game: GameKind }
  /** Lists more buttons. */
  | { type: 'menu'; starts: StartButton[] }
  /** Opens a dialog of the game's own. */
  | { type: 'form'; load(): Promise<{ StartForm: ComponentType<StartFormProps> }> };

export type StartButton = StartAction & {
  label(): string;
  /** One line under the label, shown only in a menu. */
  hint?(): string;
};

/** What a game's card on the home page shows. Several kinds of game can share one card. */
export interface GameSummary {
  title: string;
  blurb(): string;
  players: { least: number; most: number };
  minutes: number;
  age: number;
  Cover: ComponentType;
  /** The buttons on the card: three at most, the most prominent first. */
  starts: [StartButton] | [StartButton, StartButton] | [StartButton, StartButton, StartButton];
}

/** How a game has a daily puzzle. */
export interface Daily {
  /** The game's option that asks for the puzzle: `true` for today's, or a date. A room holds the date. */
  option: string;
  /** A result as a small picture in text, which spoils nothing. */
  picture(score: number, target: Target | null): string;
  /** Whether a view shows help that ends the ranking. */
  showsHelp?(view: object): boolean;
  /** Whether these options write a board out, which may then be today's. */
  isWritten?(options: Options): boolean;
  text(): {
    /** Such as "Today's yard". */
    today: string;
    /** A score with its unit. */
    score(values: { score: number }): string;
    /** The heading of the leaderboard's score column. */
    column: string;
    /** How the day's games are ranked. */
    rule: string;
    /** Why a finished game has no place on the leaderboard. */
    unlisted: string;
  };
}

/** All that the shell knows of a game before its code has loaded. */
export interface GameEntry<Kind extends GameKind> {
  summary: GameSummary;
  seats: Seat[];
  /** Its rules have a computer player, which the page then offers. */
  hasBot?: boolean;
  /** The seat that holds a secret. On one device, a curtain then falls between turns. */
  secretSeat?: Seat;
  /** What the page asks for unless the player chooses otherwise. */
  usualOptions?: Options;
  /** The options that a `/play` link may set. Any other parameter is ignored. */
  linkOptions?: Record<string, true>;
  daily?: Daily;
  /** It has a ladder, whose results `player/ladder.ts` keeps. */
  hasLadder?: boolean;
  /** A few words that tell a room from the game's others in a list. A daily's is never asked for. */
  describeRoom?(options: Options): string;
  /** A few words that mark a game under other rules than the usual. Empty if it is not. */
  markRules?(options: Options): string;
  /** A page on which to change the game's rules. */
  workshop?(): Promise<{ Workshop: ComponentType<WorkshopProps> }>;
  /** The sentences for the error codes that only this game causes. */
  errors?(): ErrorSentences;
  /** The text for a rematch on the same board, if the game allows one. */
  keepBoard?(): { label: string; offered(values: { name: string }): string };
  /** The table has its own way to end the game, so the room's menu does not offer to resign. */
  hasOwnFinish?: boolean;
  load(): Promise<Game<Kind>>;
}
