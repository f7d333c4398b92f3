// The page and the real service worker, on paused time, against a stand-in for Safari's
// notifications: a tag replaces nothing, and `close()` is ignored for the first 30 s.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { closeShown } from './closing';

const WORKER = readFileSync(`${import.meta.dirname}/../../public/notifier.js`, 'utf8');
const TAG = 'https://tablee.test/r/ROOM';

let shown: { title: string; tag: string; close(): void }[];
let onPush: (event: object) => void;

const registration = {
  scope: 'https://tablee.test/alerts/abcd1234/',
  getNotifications: async ({ tag }: { tag: string }) => shown.filter((it) => it.tag === tag),
  async showNotification(title: string, options: { tag: string }) {
    const closableAt = Date.now() + 30_000;
    const close = () => {
      if (Date.now() >= closableAt) shown = shown.filter((it) => it.close !== close);
    };
    shown.push({ ...options, title, close });
  },
};

const look = () => void closeShown(registration as unknown as ServiceWorkerRegistration, TAG);

function push(title: string, room = 'ROOM') {
  onPush({ data: { json: () => ({ kind: 'turn', room, title }) }, waitUntil: () => {} });
}

async function titlesAfter(ms: number) {
  await vi.advanceTimersByTimeAsync(ms);
  return shown.map(({ title }) => title);
}

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  const self = {
    registration,
    location: { href: 'https://tablee.test/notifier.js' },
    addEventListener(type: string, listener: typeof onPush) {
      if (type === 'push') onPush = listener;
    },
  };
  new Function('self', 'Notification', WORKER)(self, class {});
});

afterEach(() => {
  vi.useRealTimers();
});

test('a room’s new alert shows at once, and its last goes as soon as it can', async () => {
  push('Elsewhere', 'OTHER');
  push('First');
  await titlesAfter(10_000);
  push('Second');
  expect(await titlesAfter(0)).toEqual(['Elsewhere', 'First', 'Second']);
  expect(await titlesAfter(21_000)).toEqual(['Elsewhere', 'Second']);
  await titlesAfter(60_000);
  push('Third');
  expect(await titlesAfter(1)).toEqual(['Elsewhere', 'Third']);
});

test('an alert that is seen at once goes as soon as it can', async () => {
  push('Seen');
  await titlesAfter(1000);
  look();
  expect(await titlesAfter(31_000)).toEqual([]);
});

test('trying again spares an alert that has come since', async () => {
  push('Seen');
  await titlesAfter(1000);
  look();
  await titlesAfter(100);
  push('Unseen');
  expect(await titlesAfter(60_000)).toEqual(['Unseen']);
});
