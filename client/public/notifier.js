// The service worker: it shows alerts, and a tap on one brings up its game. It caches nothing.
// Each player has a registration of their own (see `src/alerts/worker.ts`), so its scope says whose
// an alert is.
const base = new URL('.', self.location.href);
const handle = /\/alerts\/(\w+)\/$/.exec(self.registration.scope)?.[1];

/** A browser lets a tap bring up a window for about a second only. */
const ANSWER_MS = 300;

/** Safari ignores `close()` for a notification's first 30 s. */
const UNCLOSABLE_MS = 30_500;

function alertIn(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

/** Safari does not replace a notification by its tag, so each older one is closed once it can be. */
async function closeOlder(tag, now) {
  const closeInTime = async (notification) => {
    const age = now - (notification.data?.shownAt ?? 0);
    if (age <= 0) return;
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, UNCLOSABLE_MS - age)));
    notification.close();
  };
  await Promise.all((await self.registration.getNotifications({ tag })).map(closeInTime));
}

/** Shows something whatever the push holds, or Safari would end the subscription. */
async function show({ kind, room, title, body }) {
  const tag = new URL(room ? `r/${encodeURIComponent(room)}` : '.', base).href;
  const earlier = await self.registration.getNotifications({ tag });
  const repeatsPage = kind === 'turn' && earlier.some(({ data }) => data?.fromPage);
  const shownAt = Date.now();
  await self.registration.showNotification(title || 'Tablée', {
    body,
    tag,
    icon: new URL('icon-192.png', base).href,
    renotify: !repeatsPage,
    data: { shownAt },
  });
  if (!('renotify' in Notification.prototype)) await closeOlder(tag, shownAt);
}

/** A client's `url` may be the one that it was opened at, so it is asked. A frozen one is silent. */
function addressOf(page) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    page.postMessage({ type: 'where' }, [port2]);
    setTimeout(() => resolve(page.url), ANSWER_MS);
  });
}

/** A guest tab is a second player's, so it is not the same place as an ordinary one. */
function placeOf(address) {
  const { pathname, searchParams } = new URL(address);
  return `${pathname} ${searchParams.get('guest')}`;
}

async function bringUp(address) {
  const url = handle ? `${address}#for=${handle}` : address;
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const pages = all.filter((page) => page.url.startsWith(base.href));
  const addresses = await Promise.all(pages.map(addressOf));
  const page = pages[addresses.map(placeOf).indexOf(placeOf(address))];
  if (!page) return self.clients.openWindow(url);
  page.postMessage({ type: 'open', url });
  return page.focus();
}

function post(path, body, headers) {
  return fetch(new URL(`api/${path}`, base), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** The token comes from the device's cookie. If this fails, the next page to open does it. */
async function resubscribe() {
  const { tokens } = await (await post('device', {})).json();
  const token = tokens.find((each) => each.startsWith(handle));
  const { push_key } = await (await fetch(new URL('api/server', base))).json();
  if (!token || !push_key) return;
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const subscription = await self.registration.pushManager.subscribe(options);
  const { endpoint, keys } = subscription.toJSON();
  const language = new URL(self.location.href).searchParams.get('language');
  await post('me/push', { endpoint, keys, language }, { 'x-tablee-token': token });
}

self.addEventListener('push', (event) => event.waitUntil(show(alertIn(event.data))));

self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(bringUp(notification.data?.address ?? notification.tag));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe()));
