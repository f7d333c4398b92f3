// What a game gives the screens, which know none of them.
import type { ComponentChildren, ComponentType } from 'preact';
import type { GameKind, Level, Outcome, Seat, StateFrame } from '../generated/protocol';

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
  seats: Seat[];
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

/** One button on a box: a room to invite a friend to, a game at once, or a form of its own. */
export type StartButton = { label(): string; look: 'primary' | 'plain' | 'minor' } & (
  | { type: 'invite'; game: GameKind }
  | { type: 'solo'; game: GameKind; options: Options }
  | ({ type: 'bot'; onStart?(room: string): void } & BotMatch)
  | { type: 'form'; load(): Promise<{ StartForm: ComponentType }> }
);

/** What stands on the shelf. One box can hold several kinds of game. */
export interface GameSummary {
  title: string;
  blurb(): string;
  players: { least: number; most: number };
  minutes: number;
  age: number;
  Cover: ComponentType;
  starts: StartButton[];
}

export interface GameEntry<Kind extends GameKind> {
  summary: GameSummary;
  /** Its table has a way to end the game, so the room offers none. */
  hasOwnFinish?: boolean;
  load(): Promise<Game<Kind>>;
}
