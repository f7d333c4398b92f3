// Shows whichever dialog about players is open.
import './device.css';
import type { VNode } from 'preact';
import { playerDialog, showPlayerDialog } from '../player/dialogs';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { NameForm } from './NameForm';
import { PlayersDialog } from './PlayersDialog';

const loadLinkDialog = () => import('./LinkDialog');

export function PlayerDialogs(): VNode | null {
  const dialog = playerDialog.value;
  if (!dialog) return null;
  // A dialog also reports closing when another has taken its place.
  const close = (): void => {
    if (playerDialog.value === dialog) showPlayerDialog(null);
  };
  if (dialog.is === 'players') return <PlayersDialog newName={dialog.newName} onClose={close} />;
  if (dialog.is === 'link') {
    return (
      <Loaded load={loadLinkDialog}>
        {({ LinkDialog }) => <LinkDialog key={dialog.code} {...dialog} onClose={close} />}
      </Loaded>
    );
  }
  return (
    <Dialog title={text().settingsPage.you} onClose={close}>
      <NameForm />
    </Dialog>
  );
}
