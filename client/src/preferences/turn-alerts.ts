// Alerts a player to their turn, with a sound and a notification if they have turned them on.
import { useEffect, useRef } from 'preact/hooks';
import { showNotification } from '../alerts/notifications';
import { permission } from '../alerts/obstacles';
import { looking } from '../browser/looking';
import { preference } from '../browser/preference';
import { text } from '../text';

export const sound = preference('sound', [false, true]);
export const notifications = preference('notifications', [false, true]);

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

export function useTurnAlert(yourTurn: boolean, room: string, game: string): void {
  const waited = useRef(false);
  useEffect(() => {
    const turnCame = yourTurn && waited.current;
    waited.current = !yourTurn;
    if (turnCame && sound.value && (audio || navigator.userActivation?.hasBeenActive)) chime();
    const wanted = notifications.value && permission() === 'granted';
    if (!turnCame || !wanted || (document.hasFocus() && looking.value)) return;
    return showNotification(room, text().room.yourTurn, text().room.turnIn(game));
  }, [yourTurn, room, game]);
}
