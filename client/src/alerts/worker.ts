// Registers `public/notifier.js` once for each player. Each then has a subscription of their own,
// and a tap on an alert can say whose it was.
import { language } from '../i18n/current-language';

/** Neither API exists on plain HTTP. */
export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

/** Tells this device's players apart. It is far too little of a token to be of use to anyone. */
export function handleOf(token: string): string {
  return token.slice(0, 8);
}

const scopes = (): string => new URL('alerts/', document.baseURI).href;

export function scopeOf(token: string): string {
  return `${scopes()}${handleOf(token)}/`;
}

export async function allWorkers(): Promise<ServiceWorkerRegistration[]> {
  if (!canNotify()) return [];
  const all = await navigator.serviceWorker.getRegistrations();
  return all.filter(({ scope }) => scope.startsWith(scopes()));
}

export async function findWorker(token: string): Promise<ServiceWorkerRegistration | undefined> {
  return (await allWorkers()).find(({ scope }) => scope === scopeOf(token));
}

/** Registers the player's worker if need be, and waits until it can be used. */
export async function startWorker(token: string): Promise<ServiceWorkerRegistration> {
  // The worker needs the language to resubscribe, and cannot read this page's storage.
  const script = new URL(`notifier.js?language=${language.value}`, document.baseURI);
  const registration = await navigator.serviceWorker.register(script, { scope: scopeOf(token) });
  const starting = registration.installing ?? registration.waiting;
  if (registration.active || !starting) return registration;
  return new Promise((resolve, reject) => {
    starting.addEventListener('statechange', () => {
      if (registration.active) resolve(registration);
      else if (starting.state === 'redundant') reject(new Error('The worker did not install'));
    });
  });
}
