// A browser whose `PushManager` subscribes at the stand-in service. Its service worker and its
// notifications are the real ones.
import { type CDPSession, expect, type Page, type Worker } from '@playwright/test';
import type { PushService, Subscription } from './service';

export interface Shown {
  title: string;
  body: string;
}

type Held = Pick<Subscription, 'endpoint' | 'keys' | 'serverKey'>;

// What the functions that run in a page or a worker find there.
declare const heldAt: (scope: string, change?: { key: string | null }) => Promise<Held | null>;
declare const registration: ServiceWorkerRegistration;
declare const nextNotification: Promise<null>;
declare const clients: { openWindow(url: string): void };
declare const WindowClient: { prototype: { focus(): void } };
declare const NotificationEvent: new (type: string, init: object) => Event;

function replacePushManager(): void {
  if (!('ServiceWorkerRegistration' in window)) return;
  const bytes = (key: string) =>
    Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (it) => it.charCodeAt(0));
  Object.defineProperty(ServiceWorkerRegistration.prototype, 'pushManager', {
    get(this: ServiceWorkerRegistration) {
      const asSubscription = (held: Held | null) =>
        held && {
          endpoint: held.endpoint,
          options: { applicationServerKey: bytes(held.serverKey).buffer },
          toJSON: () => held,
          unsubscribe: () => heldAt(this.scope, { key: null }),
        };
      return {
        getSubscription: () => heldAt(this.scope).then(asSubscription),
        subscribe: ({ applicationServerKey: key }: { applicationServerKey: string }) =>
          heldAt(this.scope, { key }).then(asSubscription),
      };
    },
  });
}

/**
 * Only a person's tap lets a worker bring up a window, so those two calls are replaced.
 * Returns the address that it would open, or null if it would focus a page.
 */
async function tapInWorker(): Promise<string | null> {
  const [notification] = await registration.getNotifications();
  return new Promise((resolve, reject) => {
    clients.openWindow = resolve;
    WindowClient.prototype.focus = () => resolve(null);
    const tap = new NotificationEvent('notificationclick', { notification });
    dispatchEvent(Object.assign(tap, { waitUntil: (work: Promise<void>) => work.catch(reject) }));
  });
}

/** Chromium forgets a notification if the list is read while it is still being shown. */
function watchNextNotification(): void {
  const shown = new Promise((resolve) => {
    registration.showNotification = async (...details) => {
      await ServiceWorkerRegistration.prototype.showNotification.apply(registration, details);
      resolve(null);
    };
  });
  Object.assign(globalThis, { nextNotification: shown });
}

export class Phone {
  /** By the scope of a worker, in the order in which they were made. */
  readonly subscriptions = new Map<string, Subscription>();
  private readonly registrationIds = new Map<string, string>();

  private constructor(
    /** A blank page, which stays open when the app's are closed. */
    private readonly blank: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async from(blank: Page, service: PushService): Promise<Phone> {
    const context = blank.context();
    const phone = new Phone(blank, await context.newCDPSession(blank));
    await context.addInitScript(replacePushManager);
    await context.exposeFunction('heldAt', (scope: string, change?: { key: string | null }) => {
      if (change?.key) phone.subscriptions.set(scope, service.subscribe(change.key));
      else if (change) phone.subscriptions.delete(scope);
      const held = phone.subscriptions.get(scope);
      return held ? { endpoint: held.endpoint, keys: held.keys, serverKey: held.serverKey } : null;
    });
    phone.devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      for (const it of registrations) phone.registrationIds.set(it.scopeURL, it.registrationId);
    });
    await phone.devtools.send('ServiceWorker.enable');
    return phone;
  }

  async open(url: string): Promise<Page> {
    const page = await this.blank.context().newPage();
    await page.goto(url);
    return page;
  }

  /** That of the first player who turned alerts on. The methods below are about them too. */
  get subscription(): Subscription {
    return this.subscriptions.get(this.scope) as Subscription;
  }

  /** Hands the worker a push, as the browser does once it has decrypted it. */
  async deliver(data: string): Promise<void> {
    const worker = await this.worker();
    await worker.evaluate(watchNextNotification);
    await this.devtools.send('ServiceWorker.deliverPushMessage', {
      origin: new URL(this.scope).origin,
      registrationId: this.registrationIds.get(this.scope) ?? '',
      data,
    });
    await worker.evaluate(() => nextNotification);
  }

  /** Waits for the server's next alert, which must become the only notification. */
  async expectAlert(title: string, body: string): Promise<void> {
    const alert = await this.subscription.read();
    expect(JSON.parse(alert)).toMatchObject({ title, body });
    await this.deliver(alert);
    await expect.poll(() => this.notifications()).toEqual([{ title, body }]);
  }

  async notifications(): Promise<Shown[]> {
    const worker = await this.worker();
    return worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ title, body }) => ({ title, body })),
    );
  }

  /** Taps the notification. Returns the page that it opens, or null if it brings up an open one. */
  async tap(): Promise<Page | null> {
    const address = await (await this.worker()).evaluate(tapInWorker);
    return address === null ? null : this.open(address);
  }

  private get scope(): string {
    const [scope] = this.subscriptions.keys();
    if (!scope) throw new Error('This phone has no subscription');
    return scope;
  }

  private async worker(): Promise<Worker> {
    for (const worker of this.blank.context().serviceWorkers().reverse()) {
      if ((await worker.evaluate(() => registration.scope)) === this.scope) return worker;
    }
    throw new Error(`No worker runs at ${this.scope}`);
  }
}
