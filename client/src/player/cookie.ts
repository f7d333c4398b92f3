// Keeps a copy of the device's tokens in the server's cookie, which outlasts erased storage.
import { signal } from '@preact/signals';
import { canStore, updateRecord } from '../browser/storage';
import { changeDevice } from '../net/api';
import {
  addPlayer,
  CURRENT_KEYS,
  dropPlayer,
  findPlayer,
  players,
  rereadPlayers,
  storedCurrent,
} from './list';

/** It has a token's form and stands for nobody. It shows whether the browser keeps cookies. */
const PROBE = '0'.repeat(64);

/** This browser keeps neither storage nor cookies, so a player lasts as long as the page. */
export const nothingIsKept = signal(false);

let queue: Promise<unknown> = Promise.resolve();
let probed = false;

/** Each answer replaces the whole cookie, so requests must not overlap. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(task);
  queue = done.catch(() => null);
  return done;
}

async function keepsCookies(): Promise<boolean> {
  await changeDevice({ add: [PROBE] });
  const { tokens } = await changeDevice({});
  await changeDevice({ remove: [PROBE] });
  return tokens.includes(PROBE);
}

/** Gives the list and the cookie each other's tokens. The cookie's first is the current player. */
export function syncCookie(): Promise<void> {
  return inTurn(async () => {
    rereadPlayers();
    const [key] = CURRENT_KEYS;
    const held = players.value.map(({ token }) => token);
    const add = [...new Set([storedCurrent(key), ...held])].filter(Boolean);
    const { tokens } = await changeDevice({ add });
    const restored = tokens.filter((it) => it !== PROBE && !add.includes(it) && !findPlayer(it));
    for (const token of restored) addPlayer(token, {});
    if (restored[0] && !storedCurrent(key)) updateRecord(key, { token: restored[0] });

    if (!probed && !canStore()) nothingIsKept.value = !(await keepsCookies());
    probed = true;
  });
}

/** The cookie goes first, or it would bring the player back. */
export function removePlayer(token: string): Promise<void> {
  return inTurn(async () => {
    await changeDevice({ remove: [token] });
    dropPlayer(token);
  });
}
