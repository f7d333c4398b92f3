// Alerts a player to their turn, with a sound and a notification if they have turned them on.
import { useEffect, useRef } from 'preact/hooks';
import { showNotification } from '../alerts/notifications';
import { permission } from '../alerts/obstacles';
import { looking } from '../browser/looking';
import { preference } from '../browser/preference';
import { text } from '../text';
import { chime } from './sound';

export const notifications = preference('notifications', [false, true]);

export function useTurnAlert(yourTurn: boolean, room: string, game: string): void {
  const waited = useRef(false);
  useEffect(() => {
    const turnCame = yourTurn && waited.current;
    waited.current = !yourTurn;
    if (turnCame) chime();
    const wanted = notifications.value && permission() === 'granted';
    if (!turnCame || !wanted || (document.hasFocus() && looking.value)) return;
    return showNotification(room, text().room.yourTurn, text().room.turnIn({ game }));
  }, [yourTurn, room, game]);
}
