// What this browser remembers for one player, such as lessons solved or chat read. The token is in
// each record's key, so that one player's records can go without touching another's.
import { eraseRecord, readRecord, recordKeys, TAB_PREFIX, updateRecord } from '../browser/storage';

type Fields = Record<string, unknown>;

const prefixOf = (token: string): string => `tablee.of.${token}.`;

export function ownKey(token: string, topic: string): string {
  return prefixOf(token) + topic;
}

/** What begins the topic of a copy of one of the server's lists. */
export const KEPT_LIST = 'list.';

/** All of them, or those whose topic begins so. */
export function eraseOwnRecords(token: string, topic = ''): void {
  for (const key of recordKeys(ownKey(token, topic))) eraseRecord(key);
}

/** The key of a record that only this tab holds. */
export function tabKey(token: string, topic: string): string {
  return `${TAB_PREFIX}${token}.${topic}`;
}

/** No tab can reach another's records, so each erases its own once their player has gone. */
export function keepTabRecordsOf(tokens: string[]): void {
  for (const key of recordKeys(TAB_PREFIX))
    if (!tokens.some((token) => key.startsWith(tabKey(token, '')))) eraseRecord(key);
}

function merged(older: unknown, own: unknown): unknown {
  if (Array.isArray(older) && Array.isArray(own)) return [...own, ...older];
  if (typeof older === 'object' && typeof own === 'object') return { ...older, ...own };
  return own ?? older;
}

/** It merges, since a tab that still runs an earlier release may write a shared record again. */
function give(token: string, topic: string, fields: Fields): void {
  const key = ownKey(token, topic);
  const own = readRecord(key);
  const given = Object.entries(fields).map(([name, value]) => [name, merged(value, own[name])]);
  if (given.length > 0) updateRecord(key, Object.fromEntries(given));
}

function take(key: string): Fields {
  const fields = readRecord(key);
  eraseRecord(key);
  return fields;
}

/** Records that earlier releases shared among a device's players, each with its topic now. */
const SHARED = {
  'tablee.player.chat': 'chat',
  'tablee.guest.chat': 'chat',
  'tablee.player.watching': 'watching',
  'tablee.guest.watching': 'watching',
  'tablee.quantum-cat': 'quantum-cat',
  'tablee.guided-game': 'guided-game',
};

/** Only the ladder said whose each entry was. Of the rest, every player gets a copy. */
export function migrateSharedRecords(tokens: string[]): void {
  for (const [key, topic] of Object.entries(SHARED)) {
    const fields = take(key);
    for (const token of tokens) give(token, topic, fields);
  }
  for (const [field, result] of Object.entries(take('tablee.boucles-ladder'))) {
    const [start, rung] = field.split(' ');
    const owner = tokens.find((token) => token.slice(0, 8) === start);
    if (owner && rung) give(owner, 'boucles-ladder', { [rung]: result });
  }
}
