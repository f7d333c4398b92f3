// Which dialog about players is open. Any page may open one, and the app shows it.
import { signal } from '@preact/signals';
import type { Seat } from '../generated/protocol';

/** A seat that this visitor says is theirs. A room that refuses them shows no seats to name. */
export interface WantedSeat {
  room: string;
  seat?: Seat;
}

export type PlayerDialog =
  | { is: 'players'; newName?: string }
  | { is: 'link'; code?: string; wanted?: WantedSeat }
  | { is: 'name' };

export const playerDialog = signal<PlayerDialog | null>(null);

export function showPlayerDialog(dialog: PlayerDialog | null): void {
  playerDialog.value = dialog;
}
