// Alerts a player to their turn, with a sound and a notification if they have turned them on.
import { useEffect, useRef } from 'preact/hooks';
import { preference } from '../browser/preference';
import { text } from '../text';

export const sound = preference('sound', [false, true]);
export const notifications = preference('notifications', [false, true]);

/** Neither API exists on plain HTTP. */
export const canNotify: boolean = 'Notification' in window && 'serviceWorker' in navigator;

const CHIME_HZ = [659, 880];
const NOTE_S = 0.13;
const RING_S = 0.5;

let audio: AudioContext | undefined;

function audioContext(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

// Browsers only allow audio from a context that was resumed during a user gesture.
addEventListener('click', () => {
  if (sound.value) audioContext();
});

export function chime(): void {
  const context = audioContext();
  CHIME_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { frequency, type: 'triangle' });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_S);
  });
}

/** Phones show a notification only through a service worker. */
async function notificationWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(new URL('notifier.js', document.baseURI));
  return navigator.serviceWorker.ready;
}

/** Returns a function that closes the notification. A failure to show it is ignored. */
function showNotification(game: string): () => void {
  const tag = location.href;
  const options = {
    body: text().room.turnIn(game),
    icon: new URL('icon-192.png', document.baseURI).href,
    tag,
  };
  const shown = notificationWorker()
    .then(async (worker) => {
      await worker.showNotification(text().room.yourTurn, options);
      return worker.getNotifications({ tag });
    })
    .catch(() => []);
  return () => void shown.then(([notification]) => notification?.close());
}

export function useTurnAlert(yourTurn: boolean, game: string): void {
  const waited = useRef(false);
  useEffect(() => {
    const turnCame = yourTurn && waited.current;
    waited.current = !yourTurn;
    if (turnCame && sound.value && (audio || navigator.userActivation?.hasBeenActive)) chime();
    const wanted = notifications.value && canNotify && Notification.permission === 'granted';
    if (!turnCame || !wanted || document.hasFocus()) return;
    return showNotification(game);
  }, [yourTurn, game]);
}
