// Reloads a page that was opened as `https://user:password@host/` at its plain address.
//
// The browser remembers the password. Left in, it would make `fetch` throw, load each script twice,
// and show in invites.
const { username, password } = new URL(document.baseURI);

export const isReloading: boolean = Boolean(username || password);

if (isReloading) {
  const { origin, pathname, search, hash } = location;
  location.replace(origin + pathname + search + hash);
}
