// Namesakes in a room.
import { expect, test, vi } from 'vitest';
import type { ChatLine, RoomFrame } from '../generated/protocol';
import { namesIn } from './names';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));
vi.mock('./sharers', () => ({ sharersIn: () => [] }));

/** The first two are seated, the third watches, and the rest have spoken and left. */
function shown(...names: string[]): string[] {
  const people = names.map((name, id) => ({ id, name }));
  const room = {
    seats: people.slice(0, 2).map((player) => ({ player })),
    spectators: people.slice(2, 3),
    absent_spectators: [],
  } as unknown as RoomFrame;
  const chat = people.slice(3).map(({ id, name }) => ({ member: id, name }) as ChatLine);
  return people.map(namesIn(room, chat).of);
}

test('different names are left alone', () => {
  expect(shown('Zoé', 'Max', 'Léa')).toEqual(['Zoé', 'Max', 'Léa']);
});

test('two players of one name are both numbered', () => {
  expect(shown('Max', 'Max')).toEqual(['#1 Max', '#2 Max']);
});

test('a spectator who takes a player’s name, or one like it, is the one numbered', () => {
  expect(shown('Zoé', 'Max', 'Max', 'z oe')).toEqual(['Zoé', 'Max', '#3 Max', '#4 z oe']);
});

test('spectators differ from each other, even once one has left', () => {
  expect(shown('Zoé', 'Max', 'Léa', 'Léa').slice(2)).toEqual(['#3 Léa', '#4 Léa']);
});
