// The links that start a game, and the options that they carry.
import type { GameKind } from '../generated/protocol';
import { queryFields } from './link-noise';

export function playPath(game: GameKind, options: Record<string, unknown>): string {
  const fields = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return `play/${game}?${new URLSearchParams(fields)}`;
}

export function workshopPath(game: GameKind): string {
  return `workshop/${game}`;
}

function typed(value: string): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return /^\d+$/.test(value) ? Number(value) : value;
}

/** Any parameter that `known` does not name was added by some app. */
export function optionsIn(query: string, known: object = {}): Record<string, unknown> {
  const fields = [...queryFields(query)].filter(([name]) => Object.hasOwn(known, name));
  return Object.fromEntries(fields.map(([name, value]) => [name, typed(value)]));
}
