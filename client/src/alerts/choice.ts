// Each player's choice about alerts on this device, and keeping the subscriptions in step with it.
import { computed, signal } from '@preact/signals';
import { language } from '../i18n/current-language';
import { problemOf } from '../notices/problem';
import { findPlayer, players, updatePlayer } from '../player/list';
import { me } from '../player/me';
import { type Failure, obstacle, permission, recheckPermission } from './obstacles';
import { forgetGiven, subscribe, unsubscribe } from './subscription';
import { allWorkers, canNotify, scopeOf } from './worker';

/** Why a player who chose alerts is not getting them, by token. */
const lapses = signal<Record<string, Failure | null>>({});

const ignore = (): void => {};

/** One change at a time, across this browser's tabs. */
async function inTurn<T>(change: () => Promise<T>): Promise<T> {
  return await navigator.locks.request('tablee.alerts', change);
}

function noteLapse(token: string, failure: Failure | null): void {
  lapses.value = { ...lapses.value, [token]: failure };
}

export function lapse(): Failure | null {
  return lapses.value[me.token] ?? null;
}

export function hasAnswered(): boolean {
  return findPlayer(me.token)?.alerts !== null;
}

export function alertsAreOn(): boolean {
  const chosen = findPlayer(me.token)?.alerts === true;
  return chosen && permission() === 'granted' && !obstacle() && !lapse();
}

/** For the current player. Call it straight from a tap, or the browser will not ask. */
export async function turnOn(): Promise<Failure | null> {
  const known = obstacle();
  if (known) return known;
  const answer = await Notification.requestPermission();
  recheckPermission();
  if (answer !== 'granted') return 'denied';
  const start = async (token: string): Promise<Failure | null> => {
    const failure = await subscribe(token);
    if (failure && typeof failure === 'object' && failure.code === 'bad_token') me.refuse(token);
    noteLapse(token, null);
    updatePlayer(token, { alerts: !failure });
    return failure;
  };
  return me.act((token) => inTurn(() => start(token))).catch(problemOf);
}

/** Never fails: what is left undone is done at the next check. */
export async function turnOff(token: string): Promise<void> {
  updatePlayer(token, { alerts: false });
  noteLapse(token, null);
  if (canNotify()) await inTurn(() => unsubscribe(token)).catch(ignore);
}

/** Ending a registration ends its subscription too. */
async function removeLeftWorkers(): Promise<void> {
  for (const worker of await allWorkers()) {
    if (players.value.some(({ token }) => scopeOf(token) === worker.scope)) continue;
    for (const notification of await worker.getNotifications()) notification.close();
    await worker.unregister();
  }
}

async function renew(token: string): Promise<void> {
  const failure = await subscribe(token);
  // With the server out of reach, nothing is known to be wrong.
  if (failure && typeof failure === 'object' && failure.code === 'offline') return;
  noteLapse(token, failure);
}

async function check(): Promise<void> {
  await removeLeftWorkers();
  for (const { token, alerts, dormant } of players.value) {
    // A dormant player's subscription is kept, since they may come back.
    if (dormant) forgetGiven(token);
    else if (!alerts) await unsubscribe(token);
    else if (!obstacle() && permission() === 'granted') await renew(token);
  }
}

/** Checks now, on each return to the page, and when the language or the players change. */
export function watchAlerts(): void {
  if (!canNotify()) return;
  const recheck = (): void => {
    recheckPermission();
    inTurn(check).catch(ignore);
  };
  const inputs = computed(() => {
    const choices = players.value.map(({ token, alerts, dormant }) => [token, alerts, dormant]);
    return JSON.stringify([language.value, choices]);
  });
  inputs.subscribe(recheck);
  addEventListener('focus', recheck);
  addEventListener('online', recheck);
}
