// What a game gives the screens, which know none of them.
import type { ComponentChildren, ComponentType } from 'preact';
import type { GameKind, Member, Outcome, Seat, StateFrame } from '../generated/protocol';

export type SceneOf<Kind extends GameKind> = Pick<
  Extract<StateFrame, { game: Kind }>,
  'view' | 'legal' | 'events'
>;
export type ActionOf<Kind extends GameKind> = SceneOf<Kind>['legal'][number];
export type Options = Record<string, unknown>;

/** A table needs no socket: a replay or a tutorial can feed it scenes just as well. */
export interface TableProps<Kind extends GameKind> {
  /** A new object for each change, with the whole log in `events`. */
  scene: SceneOf<Kind>;
  /** Null for a spectator. */
  seat: Seat | null;
  turn: Seat | null;
  outcome: Outcome | null;
  players: Partial<Record<Seat, Pick<Member, 'name' | 'present'>>>;
  /** The action that awaits its receipt. */
  pending: object | null;
  /** Plays an action, then each follow-up for as long as they are legal. */
  act: (action: ActionOf<Kind>, ...followUps: ActionOf<Kind>[]) => void;
  /** Shown with the ending: what can be done next. */
  afterGame?: ComponentChildren;
  /** Shown beside the log. */
  aside?: ComponentChildren;
}

export interface OptionsProps {
  options: Options;
  onChange: (options: Options) => void;
}

/** The part of a game that loads on demand. */
export interface Game<Kind extends GameKind = GameKind> {
  seats: Seat[];
  describeSeat(seat: Seat): { name: string; pitch: string };
  describeOptions(options: Options): string[];
  Portrait: ComponentType<{ seat: Seat }>;
  OptionFields: ComponentType<OptionsProps>;
  Table: ComponentType<TableProps<Kind>>;
}

/** The part of a game that stands on the shelf. */
export interface GameBox<Kind extends GameKind = GameKind> {
  kind: Kind;
  title: string;
  blurb(): string;
  players: number;
  minutes: number;
  age: number;
  Cover: ComponentType;
  load(): Promise<Game<Kind>>;
}
