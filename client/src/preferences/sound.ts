// The one switch for sound, and the playing of a few notes with Web Audio.
import { preference } from '../browser/preference';

export const sound = preference('sound', [false, true]);

/** Times are in seconds. */
export interface Note {
  hz: number;
  slidesTo?: number;
  at?: number;
  lasts: number;
  wave?: OscillatorType;
  volume?: number;
}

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

export function playNotes(notes: Note[]): void {
  if (!sound.value || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const context = audioContext();
  for (const { hz, slidesTo, at = 0, lasts, wave = 'triangle', volume = 0.2 } of notes) {
    const [start, end] = [context.currentTime + at, context.currentTime + at + lasts];
    const note = new OscillatorNode(context, { frequency: hz, type: wave });
    if (slidesTo)
      note.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(slidesTo, end);
    const loudness = new GainNode(context);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(loudness).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}

export function chime(): void {
  playNotes([659, 880].map((hz, index) => ({ hz, at: index * 0.13, lasts: 0.5, volume: 0.25 })));
}

/** Turning it on is answered, which also unlocks the browser's audio. */
export function chooseSound(on: boolean): void {
  sound.choose(on);
  if (on) audioContext();
  chime();
}
