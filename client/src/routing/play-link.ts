// The links that start a game, and the options that they carry.
import type { BouclesOptions, CatOptions, GameKind, ShuntOptions } from '../generated/protocol';
import { queryFields } from './link-noise';

/** Any other parameter was added by some app. A new option is a type error until it is here. */
const OPTIONS: Record<keyof (BouclesOptions & CatOptions & ShuntOptions), true> = {
  board: true,
  daily: true,
  maze: true,
  schroedinger: true,
  tunnelling: true,
  cloud: true,
  setup: true,
  coach: true,
  par: true,
};

export function playPath(game: GameKind, options: Record<string, unknown>): string {
  const fields = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return `play/${game}?${new URLSearchParams(fields)}`;
}

function typed(value: string): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return /^\d+$/.test(value) ? Number(value) : value;
}

export function optionsIn(query: string): Record<string, unknown> {
  const fields = [...queryFields(query)].filter(([name]) => Object.hasOwn(OPTIONS, name));
  return Object.fromEntries(fields.map(([name, value]) => [name, typed(value)]));
}
