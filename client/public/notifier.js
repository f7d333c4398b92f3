// A service worker with one job: a tap on "your turn" brings up that game. It caches nothing.
self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  const bringUp = async () => {
    const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const page = pages.find(({ url }) => url === notification.tag);
    await (page ? page.focus() : self.clients.openWindow(notification.tag));
  };
  event.waitUntil(bringUp());
});
