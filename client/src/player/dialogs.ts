// Which dialog about players is open. Any page may open one, and the app shows it.
import { signal } from '@preact/signals';

export type PlayerDialog =
  { is: 'players'; newName?: string } | { is: 'code'; typed?: string } | { is: 'name' };

export const playerDialog = signal<PlayerDialog | null>(null);

export function showPlayerDialog(dialog: PlayerDialog | null): void {
  playerDialog.value = dialog;
}
