// It shows pushed notices, and nothing else. It handles no request and keeps no cache, so no page is ever stale.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { id, tag, title, body, path, language } = event.data.json();
  async function show() {
    const [last] = await self.registration.getNotifications({ tag });
    // A push that is sent again, because its answer was lost, makes no second sound.
    const renotify = last?.data.id !== id;
    const options = { body, tag, renotify, lang: language, icon: '/api/v1/club/icons/192', data: { id, path } };
    await self.registration.showNotification(title, options);
  }
  event.waitUntil(show());
});

self.addEventListener('notificationclick', (event) => {
  const { path } = event.notification.data;
  event.notification.close();
  // A window that shows anything else may be in the middle of a match, and is left alone.
  async function open() {
    const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const there = windows.find(({ url }) => new URL(url).pathname === path);
    await (there ? there.focus() : self.clients.openWindow(path));
  }
  event.waitUntil(open());
});

self.addEventListener('pushsubscriptionchange', (event) => {
  async function renew() {
    const settings = await (await fetch('/api/v1/me/notification-settings')).json();
    // Whoever is signed in now may never have asked for push.
    if (!settings.push?.endpoint) return;
    const options = { userVisibleOnly: true, applicationServerKey: settings.push.key };
    const body = JSON.stringify(event.newSubscription ?? (await self.registration.pushManager.subscribe(options)));
    await fetch('/api/v1/me/push-subscription', {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body,
    });
  }
  event.waitUntil(renew());
});
