import type { GameKind } from '../generated/protocol';

/** Our own `guest`, and the tracking parameters that mail and social sites add to links. */
const NOT_AN_OPTION = /^(guest|fbclid|gclid|igshid|utm_.*)$/;

export function playPath(game: GameKind, options: Record<string, string | boolean>): string {
  const fields = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return `play/${game}?${new URLSearchParams(fields)}`;
}

function typed(value: string): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return /^\d+$/.test(value) ? Number(value) : value;
}

export function optionsIn(query: string): Record<string, unknown> {
  const fields = [...new URLSearchParams(query)].filter(([name]) => !NOT_AN_OPTION.test(name));
  return Object.fromEntries(fields.map(([name, value]) => [name, typed(value)]));
}
