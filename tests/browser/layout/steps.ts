// What the audit's visitors do on the way from one screen to the next, in French.
import { control, saying, type Visitor } from '../engines/visitor';
import { Remote } from '../remote';
import { SLOW } from '../remote-games';
import { setUp } from '../remote-maze';
import type { Server } from '../server';

/** Each is as long as a name may be. */
export const NAMES = {
  me: 'Marie-Emmanuelle Hammoud',
  rival: 'Mohammed Andriamanantena',
  watcher: 'Guillaume de Montmorency',
};

export const menu = (visitor: Visitor, item: string | RegExp) =>
  visitor.click(control('Menu'), control(item, '.menu-items'));

export const inDialog = (name: string | RegExp) => control(name, 'dialog');
export const MORE_OPTIONS = inDialog('Plus d’options');
export const onBox = (title: string, name: string | RegExp) =>
  control(name, `article[aria-label="${title}"]`);

export async function speakFrench(visitor: Visitor): Promise<Visitor> {
  await visitor.open('/');
  await visitor.see('main');
  await translate(visitor, 'fr');
  return visitor;
}

/** Changes the language as another tab would, so that menus and dialogs stay open. */
export async function translate(visitor: Visitor, language: string): Promise<void> {
  await visitor.run((language) => {
    const settings = JSON.parse(localStorage['tablee.settings'] ?? '{"version":1}');
    localStorage['tablee.settings'] = JSON.stringify({ ...settings, language });
    dispatchEvent(new StorageEvent('storage', { key: 'tablee.settings' }));
  }, language);
  await visitor.see(`html[lang="${language}"]`);
  await visitor.run(() => new Promise(requestAnimationFrame));
}

export async function closeOverlays(visitor: Visitor): Promise<void> {
  if (await visitor.has('.menu-items')) await visitor.click(control('Menu'));
  while (await visitor.has('dialog[open]')) await visitor.click('dialog > header button');
  if (await visitor.has('.chat')) await visitor.click('.to-chat');
}

/** Starts a game from the home page, under a name. */
export async function start(visitor: Visitor, name: string, title: string, way: string) {
  await visitor.open('/');
  await visitor.fill(control(/^Votre nom/), name);
  await visitor.click(onBox(title, way));
}

/** With the dialog of a new room open. `toggled` is an option to switch on or off. */
export async function createRoom(host: Visitor, side: string, toggled?: RegExp): Promise<string> {
  await host.click(inDialog(side));
  await host.click(inDialog(/^3.jours/));
  if (toggled) await host.click(MORE_OPTIONS, inDialog(toggled));
  await host.click(inDialog('Créer le salon'));
  await host.see('.invitation');
  return host.url();
}

export async function sitDown(visitor: Visitor, name: string): Promise<void> {
  await visitor.fill(control(/^Votre nom/), name);
  await visitor.click(control('S’asseoir et jouer'));
}

export async function resign(player: Visitor): Promise<void> {
  await menu(player, 'Abandonner');
  await player.click(inDialog('Abandonner'));
}

export async function say(visitor: Visitor, words: string): Promise<void> {
  if (!(await visitor.has('.chat'))) await visitor.click('.to-chat');
  await visitor.fill('.chat input', words);
  await visitor.click(control('Envoyer'));
  await visitor.see(saying('.chat-log', words));
}

/** A replay starts by itself, and is measured at its end, where it stands still. */
export async function skipToTheEnd(viewer: Visitor): Promise<void> {
  await viewer.see('.replay-keys');
  await viewer.run(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true })),
  );
  await viewer.seeNo(control('Pause'));
}

/** From a room's page: opens a new game of Quantum Cat, once remote players have played `rounds`. */
export async function againstRemote<Result>(
  visitor: Visitor,
  server: Server,
  side: 'cat' | 'mice',
  rounds: (cat: Remote, mice: Remote) => Promise<Result>,
): Promise<Result> {
  const [own, rival] = [await Remote.standingIn(visitor), await Remote.named(server, NAMES.rival)];
  await own.create({
    game: 'quantum_cat',
    clock: SLOW.clock,
    options: { ...SLOW.options, maze: 7 },
  });
  await own.sit(side);
  await (await rival.enter(own.url)).sit();
  const [cat, mice] = side === 'cat' ? [own, rival] : [rival, own];
  await setUp(cat);
  const result = await rounds(cat, mice);
  await visitor.open(own.url);
  return result;
}

/** Run in a page. Every engine then offers alerts, and none can reach a push service. */
export function passForIphone(): void {
  Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
  Reflect.deleteProperty(window, 'PushManager');
}
