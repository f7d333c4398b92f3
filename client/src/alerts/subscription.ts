// One player's subscription: made at the browser's push service, then given to the server.
import type { EndedSubscription, NewSubscription } from '../generated/protocol';
import { language } from '../i18n/current-language';
import { request, serverInfo } from '../net/api';
import { problemOf } from '../notices/problem';
import type { Failure } from './obstacles';
import { findWorker, startWorker } from './worker';

/** A browser that cannot reach its service may never answer. */
const SERVICE_MS = 20_000;

/** What this page has given the server for each token, so that it is not sent at every check. */
const given = new Map<string, string>();

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A failure is ignored: the service tells the server at its next alert. */
async function end(subscription: PushSubscription, token: string): Promise<void> {
  const ended: EndedSubscription = { endpoint: subscription.endpoint };
  given.delete(token);
  await Promise.allSettled([
    subscription.unsubscribe(),
    request('DELETE', 'me/push', ended, token),
  ]);
}

async function subscribeInBrowser(token: string, key: string): Promise<PushSubscription> {
  const { pushManager } = await startWorker(token);
  const held = await pushManager.getSubscription();
  if (held && keyOf(held) === key) return held;
  if (held) await end(held, token);
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Subscribes, or brings the subscription up to date. Null if it has worked. */
export async function subscribe(token: string): Promise<Failure | null> {
  const server = await serverInfo();
  if (!server) return { code: 'offline' };
  if (!server.push_key) return 'server';
  const subscription = await Promise.race([
    subscribeInBrowser(token, server.push_key).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, SERVICE_MS, null)),
  ]);
  if (!subscription) return 'service';
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const { endpoint } = subscription;
  const body: NewSubscription = { endpoint, keys: { p256dh, auth }, language: language.value };
  if (given.get(token) === JSON.stringify(body)) return null;
  try {
    await request('POST', 'me/push', body, token);
    given.set(token, JSON.stringify(body));
    return null;
  } catch (error) {
    return problemOf(error);
  }
}

export async function unsubscribe(token: string): Promise<void> {
  // Some browsers have workers and no push.
  const held = await (await findWorker(token))?.pushManager?.getSubscription();
  if (held) await end(held, token);
}

/** The server may have dropped what it was given for this token. */
export function forgetGiven(token: string): void {
  given.delete(token);
}
