// What a game gives the screens, which know none of them.
import type { ComponentChildren, ComponentType } from 'preact';
import type { GameKind, Level, NewRoom, Outcome, Seat, StateFrame } from '../generated/protocol';
import type { ErrorSentences } from '../notices/problem';

export type SceneOf<Kind extends GameKind> = Pick<
  Extract<StateFrame, { game: Kind }>,
  'view' | 'legal' | 'events'
>;
export type ActionOf<Kind extends GameKind> = SceneOf<Kind>['legal'][number];
export type Options = Record<string, unknown>;

export interface TablePlayer {
  name: string;
  present: boolean;
  /** The clock, running score and presence, for the player's card: one short line, or nothing. */
  badge?: ComponentChildren;
}

/** A finished game being gone through, with no seat and no legal action. */
export interface ReplayState<Kind extends GameKind> {
  /** The truth at each step. */
  views: SceneOf<Kind>['view'][];
  step: number;
  /** The scene does not follow from the last at a pace that could be animated. */
  jumped: boolean;
  goTo(step: number): void;
  /** False while the scene is what everyone but the keeper of the secrets saw. */
  truth: boolean;
  showTruth(truth: boolean): void;
  /** The buttons and the slider, which marks these steps. */
  controls(marks?: number[]): ComponentChildren;
}

/** A table needs no socket: a replay or a tutorial can feed it scenes just as well. */
export interface TableProps<Kind extends GameKind> {
  /** A new object for each change, with the whole log in `events`. */
  scene: SceneOf<Kind>;
  /** The room's, with defaults filled in. */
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
  /** For fast play: sends an action once those before it are receipted. A refusal drops the rest. */
  enqueue: (action: ActionOf<Kind>) => void;
  /** Asks for the aids that are costly to work out, in the scenes to come. */
  setAids?: (on: boolean) => void;
  /** Unique to this room, game and player: where a table may store its player's notes. */
  notesKey?: string;
  replay?: ReplayState<Kind>;
  /** Shown with the ending: what can be done next. */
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
  Portrait: ComponentType<{ seat: Seat }>;
  OptionFields?: ComponentType<OptionsProps>;
}

/** The part of a game that loads on demand. */
export interface Game<Kind extends GameKind> {
  Table: ComponentType<TableProps<Kind>>;
  /** A solo game has none. */
  lobby?: Lobby;
  /** Shown in a dialog, with the room's options. */
  Rules?: ComponentType<{ options: Options }>;
}

/** A game against the computer. With no seat named, chance picks. */
export interface BotMatch {
  game: GameKind;
  level: Level;
  /** The player's own. */
  seat?: Seat;
  options?: Options;
}

export interface StartFormProps {
  /** Creates the room and opens its page. Rejects with the server's refusal. */
  createRoom: (request: NewRoom) => Promise<void>;
}

/** A button on a game's card: invite a friend, play at once (alone or against a bot), or open a form. */
export type StartButton = { label(): string; look: 'primary' | 'plain' | 'minor' } & (
  | { type: 'invite'; game: GameKind }
  | { type: 'solo'; game: GameKind; options: Options }
  | ({ type: 'bot'; onStart?(room: string): void } & BotMatch)
  | { type: 'form'; load(): Promise<{ StartForm: ComponentType<StartFormProps> }> }
);

/** What a game's card on the home page shows. Several kinds of game can share one card. */
export interface GameSummary {
  title: string;
  blurb(): string;
  players: { least: number; most: number };
  minutes: number;
  age: number;
  Cover: ComponentType;
  starts: StartButton[];
}

/** How a game has a daily puzzle. */
export interface Daily {
  /** The game's option that asks for the puzzle: `true` for today's, or a date. A room holds the date. */
  option: string;
  text(): {
    /** A score with its unit. */
    score(score: number): string;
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
  daily?: Daily;
  /** The sentences for the error codes that only this game causes. */
  errors?(): ErrorSentences;
  /** The text for a rematch on the same board, if the game allows one. */
  keepBoard?(): { label: string; offered(name: string): string };
  /** The table has its own way to end the game, so the room's menu does not offer to resign. */
  hasOwnFinish?: boolean;
  load(): Promise<Game<Kind>>;
}
