// What keeps this browser from getting alerts.
import { signal } from '@preact/signals';
import { knownServer } from '../net/api';
import type { Problem } from '../notices/problem';
import { explain, text } from '../text';
import { canNotify } from './worker';

export type Obstacle = 'server' | 'insecure' | 'install' | 'browser' | 'denied' | 'service';

/** Why alerts could not be turned on: an obstacle, or the server's refusal. */
export type Failure = Obstacle | Problem;

/** Counts the moments at which the permission may have changed, since a browser may not say. */
const permissionChecks = signal(0);

export function recheckPermission(): void {
  permissionChecks.value++;
}

/** A component that calls this follows the permission. */
export function permission(): NotificationPermission {
  void permissionChecks.value;
  return canNotify() ? Notification.permission : 'denied';
}

/** An iPad calls itself a Mac, but has a touch screen. */
function isIosTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isIos && !matchMedia('(display-mode: standalone)').matches;
}

/** The first of those that are known before trying. */
export function obstacle(): Obstacle | null {
  if (knownServer.value?.push_key === null) return 'server';
  if (!isSecureContext) return 'insecure';
  if (!canNotify() || !('PushManager' in window)) return isIosTab() ? 'install' : 'browser';
  return permission() === 'denied' ? 'denied' : null;
}

export function explainFailure(failure: Failure): string {
  return typeof failure === 'string' ? text().push.obstacles[failure] : explain(failure);
}
