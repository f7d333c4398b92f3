// Closes a worker's notifications from the page.

/** Safari ignores `close()` for a notification's first 30 s. */
const UNCLOSABLE_MS = 30_500;

/** Closes those that are shown now, and tries them again once Safari would allow it. */
export async function closeShown(
  worker: ServiceWorkerRegistration,
  tag: string,
  wanted: (notification: Notification) => boolean = () => true,
): Promise<void> {
  const close = async (which: typeof wanted): Promise<unknown[]> => {
    const found = (await worker.getNotifications({ tag })).filter(which);
    for (const notification of found) notification.close();
    return found.map(({ data }) => data?.shownAt);
  };
  const tried = await close(wanted);
  if (tried.length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, UNCLOSABLE_MS));
  // They are looked up again, since a newer one may have taken their place under the same tag.
  await close(({ data }) => tried.includes(data?.shownAt));
}
