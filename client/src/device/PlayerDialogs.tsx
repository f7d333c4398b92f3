// Shows whichever dialog about players is open.
import './device.css';
import type { VNode } from 'preact';
import { playerDialog, showPlayerDialog } from '../player/dialogs';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { CodeDialog } from './CodeDialog';
import { NameForm } from './NameForm';
import { PlayersDialog } from './PlayersDialog';

export function PlayerDialogs(): VNode | null {
  const dialog = playerDialog.value;
  if (!dialog) return null;
  // A dialog also reports closing when another has taken its place.
  const close = (): void => {
    if (playerDialog.value === dialog) showPlayerDialog(null);
  };
  if (dialog.is === 'players') return <PlayersDialog newName={dialog.newName} onClose={close} />;
  if (dialog.is === 'code') return <CodeDialog typed={dialog.typed} onClose={close} />;
  return (
    <Dialog title={text().settingsPage.you} onClose={close}>
      <NameForm />
    </Dialog>
  );
}
