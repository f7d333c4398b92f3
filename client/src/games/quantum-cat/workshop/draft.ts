// A rule set in the making: how this browser keeps it, and how a link carries it.
import { eraseRecord, readRecord, updateRecord } from '../../../browser/storage';
import { type House, USUAL_HOUSE } from '../../../generated/protocol';
import { queryFields } from '../../../routing/link-noise';

const KEY = 'tablee.workshop.quantum-cat';

/** The server has not checked it. */
export type Draft = { house: House; schroedinger: boolean; tunnelling: boolean };

export const USUAL: Draft = { house: USUAL_HOUSE, schroedinger: false, tunnelling: false };

const isObject = (it: unknown): it is Record<string, unknown> =>
  typeof it === 'object' && it !== null && !Array.isArray(it);
const isListOf = (it: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(it) && it.every(fits);
const isText = (it: unknown): boolean => typeof it === 'string';

/** Null unless the workshop can show it. Whether its numbers make a game is for the server to say. */
function draftOf(given: unknown): Draft | null {
  if (!isObject(given) || !isObject(given.house)) return null;
  const house = { ...USUAL_HOUSE, ...given.house };
  const { name = '', paws, prices, tiles = [], ...numbers } = house;
  const isShown =
    isText(name) &&
    isObject(prices) &&
    isListOf(paws, Number.isFinite) &&
    isListOf(tiles, (tile) => isListOf(tile, isText)) &&
    Object.values({ ...numbers, ...prices }).every((it) => it === null || typeof it !== 'object');
  if (!isShown) return null;
  return {
    house: { ...house, prices: { ...USUAL_HOUSE.prices, ...prices } },
    schroedinger: given.schroedinger === true,
    tunnelling: given.tunnelling === true,
  };
}

export function keptDraft(): Draft | null {
  return draftOf(readRecord(KEY));
}

export function keepDraft(draft: Draft): void {
  if (draft === USUAL) eraseRecord(KEY);
  else updateRecord(KEY, draft);
}

/** As JSON, so that a link which is cut short is refused and never read as other rules. */
export function queryFor(draft: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify(draft));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `?rules=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function draftInLink(query: string): Draft | 'damaged' | undefined {
  const given = queryFields(query).get('rules');
  if (given === undefined) return undefined;
  try {
    const binary = atob(given.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return draftOf(JSON.parse(new TextDecoder().decode(bytes))) ?? 'damaged';
  } catch {
    return 'damaged';
  }
}
