// The notifications that a page shows and closes itself. They share a room's tag with the pushed
// ones, so that a room never has two.
import { useEffect } from 'preact/hooks';
import { me } from '../player/me';
import { pageUrl, roomPath } from '../routing/route';
import { findWorker, startWorker } from './worker';

const tagOf = (room: string): string => pageUrl(roomPath(room), false);
const ignore = (): void => {};

/** Returns a function that closes it, unless a push has replaced it. A failure is ignored. */
export function showNotification(room: string, title: string, body: string): () => void {
  const tag = tagOf(room);
  const icon = new URL('icon-192.png', document.baseURI).href;
  const data = { fromPage: true, address: pageUrl(roomPath(room)) };
  // Phones show a notification only through a service worker.
  const shown = startWorker(me.token).then(async (worker) => {
    await worker.showNotification(title, { body, icon, tag, data });
    return worker;
  });
  shown.catch(ignore);
  const close = async (): Promise<void> => {
    const open = await (await shown).getNotifications({ tag });
    for (const notification of open) if (notification.data?.fromPage) notification.close();
  };
  return () => void close().catch(ignore);
}

async function closeNotifications(room: string): Promise<void> {
  const worker = await findWorker(me.token);
  const open = await worker?.getNotifications({ tag: tagOf(room) });
  for (const notification of open ?? []) notification.close();
}

/** A room's alert has done its job once the player looks at the room. */
export function useAlertsSeen(room: string): void {
  useEffect(() => {
    const close = (): void => {
      if (!document.hidden) closeNotifications(room).catch(ignore);
    };
    close();
    document.addEventListener('visibilitychange', close);
    return () => document.removeEventListener('visibilitychange', close);
  }, [room]);
}
