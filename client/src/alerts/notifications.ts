// The notifications that a page shows and closes itself. They share a room's tag with the pushed
// ones, so that a room never has two.
import { useEffect } from 'preact/hooks';
import { looking } from '../browser/looking';
import { me } from '../player/me';
import { pageUrl, roomPath } from '../routing/route';
import { closeShown } from './closing';
import { findWorker, startWorker } from './worker';

const tagOf = (room: string): string => pageUrl(roomPath(room), false);
const ignore = (): void => {};

/** Returns a function that closes it, unless a push has replaced it. A failure is ignored. */
export function showNotification(room: string, title: string, body: string): () => void {
  const tag = tagOf(room);
  const icon = new URL('icon-192.png', document.baseURI).href;
  const data = { fromPage: true, address: pageUrl(roomPath(room)), shownAt: Date.now() };
  // Phones show a notification only through a service worker.
  const shown = startWorker(me.token).then(async (worker) => {
    await worker.showNotification(title, { body, icon, tag, data });
    return worker;
  });
  shown.catch(ignore);
  const isOwn = (it: Notification): boolean =>
    it.data?.fromPage && it.data.shownAt === data.shownAt;
  return () => void shown.then((worker) => closeShown(worker, tag, isOwn)).catch(ignore);
}

async function closeNotifications(room: string): Promise<void> {
  const worker = await findWorker(me.token);
  if (worker) await closeShown(worker, tagOf(room));
}

/** A room's alert has done its job once the player looks at the room. */
export function useAlertsSeen(room: string): void {
  useEffect(
    () =>
      looking.subscribe((isLooking) => {
        if (isLooking) closeNotifications(room).catch(ignore);
      }),
    [room],
  );
}
