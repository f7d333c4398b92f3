// The table's sounds, each a few notes.
import { type Note, playNotes } from '../../../preferences/sound';

const run = (pitches: number[], gap: number, note: Omit<Note, 'hz'>): Note[] =>
  pitches.map((hz, index) => ({ ...note, hz, at: index * gap }));

const SOUNDS = {
  step: run([880, 990, 880], 0.07, { lasts: 0.04, volume: 0.06 }),
  turn: [
    { hz: 70, slidesTo: 120, lasts: 0.3, wave: 'sawtooth', volume: 0.07 },
    { hz: 190, slidesTo: 90, at: 0.3, lasts: 0.08 },
  ],
  token: [{ hz: 240, slidesTo: 720, lasts: 0.16 }],
  chew: run([420, 360, 440], 0.08, { slidesTo: 160, lasts: 0.06, wave: 'square', volume: 0.05 }),
  pounce: [
    { hz: 900, slidesTo: 180, lasts: 0.22, wave: 'sawtooth', volume: 0.12 },
    { hz: 110, slidesTo: 45, at: 0.16, lasts: 0.3, wave: 'sine', volume: 0.4 },
  ],
  relief: run([784, 1047], 0.11, { lasts: 0.25, wave: 'sine', volume: 0.12 }),
  ending: run([523, 659, 784, 1047], 0.12, { lasts: 0.45 }),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

export function play(sound: Sound): void {
  playNotes(SOUNDS[sound]);
}
