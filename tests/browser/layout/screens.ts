// Every screen and dialog, for the layout audit. To audit another, add a row.
import { control, saying, type Visitor } from '../engines/visitor';
import { Remote } from '../remote';
import { invitation, SLOW } from '../remote-games';
import { forage, gather, hunt, passTurn, setUp, spareAMouse, walkTowards } from '../remote-maze';
import type { Server } from '../server';
import {
  againstRemote,
  createRoom,
  inDialog,
  MORE_OPTIONS,
  menu,
  NAMES,
  onBox,
  passForIphone,
  resign,
  say,
  sitDown,
  skipToTheEnd,
  start,
} from './steps';

export interface Stage {
  /** The visitor whose page is audited. */
  me: Visitor;
  rival: () => Promise<Visitor>;
  watcher: () => Promise<Visitor>;
  server: Server;
}

export interface Screen {
  name: string;
  /** Selectors of what must be in view without scrolling. The audit first waits for them. */
  needs: string[];
  /** Starts where the row above ended, with any dialog, menu or chat closed. */
  reach: (stage: Stage) => Promise<unknown>;
}

const row = (name: string, needs: string[], reach: Screen['reach']): Screen => ({
  name,
  needs,
  reach,
});

const DIALOG = ['dialog h2'];
const FORM = ['dialog h2', 'dialog [type="submit"]'];
const QUESTION = ['dialog h2', 'dialog .choices'];
const NOTICE = ['.interlude h1', '.interlude .button'];
const CAT_BOARD = ['.qc-news', '.qc-board', '.qc-prompt'];
const CAT_TURN = [...CAT_BOARD, '.qc-tray'];
const TIMED_CAT_TURN = ['.qc-players', ...CAT_TURN];
const CAT_CHAT = ['.chat input', '.qc-board', '.qc-tray'];
const REVIEW = ['.replay-track', '.replay-keys', '.review-text', '.review-choices'];
const DUEL_TURN = ['.bc-scores', '.bc-prompt', '.bc-board', '.bc-offer'];
const SOLITAIRE_TURN = ['.bc-tally', '.bc-prompt', '.bc-board', '.bc-tools'];
const SHUNT_TURN = [
  '.sh-score',
  '.sh-prompt',
  '.sh-places button',
  '.sh-arrivals',
  '.sh-actions button',
];

const LIFT_A_TILE = [control('La tuile nord'), control('Sens horaire')];

const lobby: Screen[] = [
  row('home', ['.welcome'], async () => {}),
  row('menu', ['.menu-items'], ({ me }) => me.click(control('Menu'))),
  row('more-ways-to-play', DIALOG, ({ me }) => me.click(onBox('Boucles', 'Duel'))),
  row('play-the-computer', FORM, ({ me }) =>
    me.click(onBox('Quantum Cat', /et plus$/), inDialog(/^Choisir le niveau/)),
  ),
  row('written-board', FORM, ({ me }) =>
    me
      .click(control('Casse-tête'), inDialog('Votre propre plateau'))
      .then(() => me.see('dialog .bc-board')),
  ),
  row('new-duel', FORM, ({ me }) => me.click(control('Duel'), inDialog(/^Créer un salon/))),
  row('new-room', FORM, ({ me }) => start(me, NAMES.me, 'Quantum Cat', 'Créer un salon privé')),
  row('more-options', FORM, ({ me }) => me.click(control('Créer un salon privé'), MORE_OPTIONS)),
  row('invite', ['.invitation h1', '.invitation input'], async ({ me, watcher }) => {
    await me.click(control('Créer un salon privé'));
    await start(await watcher(), NAMES.watcher, 'Shunt', 'Partie libre');
    await (await watcher()).see('.sh-table');
    await (await watcher()).open(await createRoom(me, 'Le chat', /^Souris de Schrödinger/));
    await me.see(saying('main', NAMES.watcher));
  }),
  row('change-the-game', FORM, ({ me }) => me.click(control('Changer de jeu ou d’options'))),
  row('seat-a-robot', DIALOG, ({ me }) => me.click(control('Asseoir un robot'))),
  row('remove-a-spectator', QUESTION, ({ me }) => me.click(control(/^Exclure/))),
  row('invited', ['.invitation h1', '.invitation [type="submit"]'], async ({ me, rival }) => {
    const host = await rival();
    await start(host, NAMES.rival, 'Quantum Cat', 'Créer un salon privé');
    await me.open(await createRoom(host, 'Les souris'));
    await host.click(control(/^Afficher parmi les tables ouvertes/));
  }),
  row('home-with-games', ['.welcome'], async ({ me }) => {
    await me.open('/');
    await me.see(saying('.rows', 'en attente'));
  }),
  row('private-link', ['dialog header h2', 'dialog input[readonly]'], async ({ me }) => {
    await menu(me, 'Lier un appareil');
    await me.click(control('Créer un lien privé'));
    await me.see('dialog .reach');
  }),
  row('settings', ['.settings h1'], async ({ me }) => {
    await menu(me, 'Réglages');
    await me.see('.devices .quiet');
  }),
  row('remove-a-device', QUESTION, ({ me }) => me.click('.devices .quiet')),
  row('delete-my-data', QUESTION, ({ me }) => me.click(control('Supprimer mes données'))),
  row('device-link', FORM, async ({ me, rival }) => {
    const owner = await rival();
    await owner.open('/settings');
    await owner.click(control('Lier un appareil'), control('Créer un lien privé'));
    await owner.see('dialog .reach');
    await me.open('/');
    await me.open(await owner.value('dialog input[readonly]'));
    await me.see(saying('dialog', NAMES.rival));
  }),
  row('open-a-replay', ['.replay-picker'], ({ me }) => me.open('/replay')),
  row('unknown-room', NOTICE, ({ me }) => me.open('/r/ABCD2345WXYZ')),
  row('server-key', FORM, async ({ me, rival, watcher, server }) => {
    for (const visitor of [me, await rival(), await watcher()]) await visitor.open('about:blank');
    await server.restart('--room-key', 'sésame');
    await me.open('/');
    await me.click(control('Partie libre'));
  }),
  row('private-server', ['.private-notice'], async ({ me, server }) => {
    await me.open('about:blank');
    await server.restart('--private', '--room-key', 'sésame');
    // The first tab's player has been invited by now.
    await me.open('/?guest=1');
  }),
];

const quantumCat: Screen[] = [
  row('cat-hiding', ['.qc-players', ...CAT_BOARD], async ({ me, rival, watcher }) => {
    await start(me, NAMES.me, 'Quantum Cat', 'Créer un salon privé');
    await me.click(MORE_OPTIONS);
    await me.fill(inDialog(/^Numéro du labyrinthe/), '7');
    const room = await createRoom(me, 'Le chat');
    await (await rival()).open(room);
    await sitDown(await rival(), NAMES.rival);
    await start(await watcher(), NAMES.watcher, 'Shunt', 'Partie libre');
    await (await watcher()).see('.sh-table');
    await (await watcher()).open(room);
    await me.see(saying('.spectators', NAMES.watcher));
  }),
  row('cat-turn', TIMED_CAT_TURN, ({ me }) => me.play('[data-cell="e5"]')),
  row('cat-rules', DIALOG, ({ me }) => me.click(control('Règles'))),
  row('legend', DIALOG, ({ me }) => me.click(control('Légende'))),
  row('three-tokens', TIMED_CAT_TURN, async ({ me }) => {
    await me.click(control(/^Passer/));
    await me.see('.qc-token ~ .qc-token ~ .qc-token');
  }),
  row('token-chat', CAT_CHAT, ({ me }) => me.click('.to-chat')),
  row('cat-lifting', TIMED_CAT_TURN, ({ me }) =>
    me.click(control('Annuler'), control('Pivoter'), ...LIFT_A_TILE),
  ),
  row('cat-walking', TIMED_CAT_TURN, ({ me }) => me.play(control('Jeton patte 4'))),
  row('cat-waiting', TIMED_CAT_TURN, ({ me }) => me.play(control(/^Fin du tour/))),
  row('room-menu', ['.menu-items'], ({ me }) => me.click(control('Menu'))),
  row('who-may-come-in', DIALOG, ({ me }) => menu(me, 'Qui peut entrer')),
  row('room-settings', DIALOG, ({ me }) => menu(me, 'Réglages')),
  row('resign', QUESTION, ({ me }) => menu(me, 'Abandonner')),
  row('draw-offered', ['.offer .button', '.to-rules', ...TIMED_CAT_TURN], async ({ rival }) =>
    menu(await rival(), 'Proposer la nulle'),
  ),
  row('cat-ending', ['.qc-ending h2', '.rematch .button'], async ({ me, rival }) => {
    await resign(me);
    await (await rival()).click(control('Revanche, camps inversés'));
    await me.see(control('Accepter la revanche'));
  }),
  row('cat-ending-chat', ['.chat input', '.rematch .button'], ({ me }) => me.click('.to-chat')),
  row('other-rematches', DIALOG, ({ me }) => me.click(control('Autres façons de rejouer'))),
  row('mice-turn', TIMED_CAT_TURN, async ({ me, rival }) => {
    const cat = await rival();
    await me.click(control('Accepter la revanche'));
    await cat.play('[data-tap="place"]', control(/^Passer/), '.qc-token');
    await me.click('[data-tap="select"]');
  }),
  row('mice-lifting', TIMED_CAT_TURN, ({ me }) => me.click(control('Pivoter'), ...LIFT_A_TILE)),
  row('cat-chat', CAT_CHAT, async ({ me, rival }) => {
    await me.click(control('Annuler'), '.to-chat');
    await say(await rival(), 'Je te préviens, je vais toutes les croquer');
    await me.see(saying('.chat-log', 'croquer'));
  }),
  row('replays', DIALOG, ({ me }) => menu(me, 'Revoir les parties')),
  row('cat-replay', ['.qc-board', '.replay-track', '.replay-keys'], async ({ me }) => {
    await menu(me, 'Revoir les parties');
    await me.click(inDialog('Partie 1'));
    await skipToTheEnd(me);
  }),
  row('share-a-replay', DIALOG, ({ me }) => me.click(control('Partager'))),
  row('watching', ['.qc-players', ...CAT_BOARD], async ({ me, rival, watcher }) => {
    const [cat, mice] = [await rival(), await watcher()];
    await start(cat, NAMES.rival, 'Quantum Cat', 'Créer un salon privé');
    await mice.open(await createRoom(cat, 'Le chat'));
    await mice.click(control('S’asseoir et jouer'));
    await cat.see('.qc-table');
    await me.open(await cat.url());
  }),
  row('set-up-by-hand', ['.qc-players', ...CAT_BOARD], async ({ me, rival }) => {
    await start(me, NAMES.me, 'Quantum Cat', 'Créer un salon privé');
    await (await rival()).open(await createRoom(me, 'Le chat', /^Mise en place à la main/));
    await (await rival()).click(control('S’asseoir et jouer'));
    await me.click('[data-tap="place"]');
    await me.see('[data-phase="place_mice"]');
  }),
  row('guided-game', ['.qc-tip', ...CAT_TURN], async ({ me }) => {
    await me.open('/');
    await me.click(onBox('Quantum Cat', /et plus$/), inDialog(/^Apprendre à jouer Une/));
    await me.see('[data-tip="welcome"]');
  }),
  row('cloud-tip', ['.qc-tip', ...CAT_TURN], async ({ me }) => {
    await me.play(control(/^Passer/));
    await me.see('.qc-tip');
  }),
];

/** The states that take many rounds to reach, which remote players play. */
const wholeHunt: Screen[] = [
  row('which-mouse', ['.qc-prompt .button', ...TIMED_CAT_TURN], async ({ me, server }) => {
    await start(me, NAMES.me, 'Shunt', 'Partie libre');
    await me.see('.sh-table');
    const shared = await againstRemote(me, server, 'mice', async (cat, mice) => {
      await passTurn(cat);
      return gather(cat, mice);
    });
    await me.click(`[data-cell="${shared}"]`);
  }),
  row('powers', TIMED_CAT_TURN, async ({ me, server }) => {
    await againstRemote(me, server, 'mice', async (cat, mice) => {
      await passTurn(cat);
      await forage(cat, mice, ({ scene: { view } }) => view.bank >= 3);
    });
    await me.click(control(/Pouvoirs$/));
  }),
  row('force', ['.qc-token', ...TIMED_CAT_TURN], ({ me }) => me.click(control(/ Forcer\./))),
  row('log', DIALOG, ({ me }) => me.click(control('Journal'))),
  row('four-tokens', TIMED_CAT_TURN, async ({ me, server }) => {
    await againstRemote(me, server, 'cat', async (cat, mice) => {
      const tokens = () => cat.scene.legal.filter(({ type }) => type === 'token').length;
      while ((await cat.myTurn()) && tokens() < 4) {
        await (cat.scene.view.eaten_mice.length < 2 ? hunt(cat) : passTurn(cat));
        await walkTowards(mice, String(cat.scene.view.cat));
      }
    });
    await me.click('[data-cell][aria-label*="Milton"][data-tap]');
    await me.see('.qc-token ~ .qc-token ~ .qc-token ~ .qc-token');
  }),
  row('four-tokens-lifting', TIMED_CAT_TURN, ({ me }) =>
    me.click(control('Annuler'), control('Pivoter'), ...LIFT_A_TILE),
  ),
  row('key-turn', ['.qc-board', '[data-key="true"]', ...REVIEW], async ({ me, server }) => {
    await againstRemote(me, server, 'cat', async (cat, mice) => {
      const sparing = async () => {
        await spareAMouse(cat);
        await cat.myTurn();
        await cat.resign();
      };
      const obliging = async () => {
        while (await mice.myTurn()) await walkTowards(mice, String(cat.scene.view.cat));
      };
      await Promise.all([obliging(), sparing()]);
    });
    await me.click(control('Analyse'));
    await me.see('[data-key="true"]');
    await me.seeNo(control('Pause'));
  }),
  row('host-awaited', ['.offer .button', '.to-rules', '.qc-board'], async ({ me, server }) => {
    const host = await invitation(server, SLOW, NAMES.rival);
    host.send({ type: 'visibility', hidden: true });
    await me.open(host.url);
    await me.click(control('S’asseoir et jouer'));
    await me.see(saying('.offer', NAMES.rival));
  }),
  row('next-level', ['.qc-board', '.qc-ending h2', '.rematch .button'], async ({ me }) => {
    await me.open('/play/shunt');
    await me.see('.sh-table');
    const cat = await Remote.standingIn(me);
    // The robot plays by chance, and wins some games.
    while (cat.state?.outcome?.winner !== 'cat') {
      await cat.create({
        game: 'quantum_cat',
        bot: 'easy',
        seat: 'cat',
        options: { setup: 'instant' },
      });
      await setUp(cat);
      while (await cat.myTurn()) await hunt(cat);
    }
    await me.open(cat.url);
    await me.see(control(/^Suivant/));
  }),
];

const houseRules: Screen[] = [
  row('workshop', ['.qc-workshop h1'], async ({ me }) => {
    await me.open('/workshop/quantum_cat');
    await me.fill('.qc-workshop input', NAMES.me);
    await me.click('.qc-token-choice :last-child', '.qc-workshop [type="submit"]');
    await me.see('.qc-balance');
    await me.run(() => scrollTo(0, 0));
  }),
  row('handicap', FORM, async ({ me }) => {
    await me.open('/');
    await me.click(control('Créer un salon privé'), MORE_OPTIONS, inDialog(NAMES.me));
    await me.run(() => {
      const slider = document.querySelector<HTMLInputElement>('.handicap input');
      slider?.stepUp(4);
      slider?.dispatchEvent(new Event('input'));
    });
    await me.see('.handicap b');
  }),
  row('own-rules', ['.invitation h1'], async ({ me, server }) => {
    const options = { preset: 'kitten', handicap: { seat: 'mice', steps: 2 } };
    await me.open((await invitation(server, { options }, NAMES.rival)).url);
    await me.see('.own-rules');
  }),
  row('step-proposed', ['.rematch .button'], async ({ me, server }) => {
    await againstRemote(me, server, 'cat', async (cat, mice) => {
      await mice.resign();
      for (const player of [cat, mice]) player.send({ type: 'rematch' });
      await mice.until(() => mice.state?.game_number === 2);
      await mice.resign();
    });
  }),
];

const bouclesAndShunt: Screen[] = [
  row('duel', DUEL_TURN, async ({ me, rival }) => {
    await start(me, NAMES.me, 'Boucles', 'Duel');
    await me.click(inDialog(/^Créer un salon/));
    await (await rival()).open(await createRoom(me, 'Or'));
    await sitDown(await rival(), NAMES.rival);
  }),
  row('duel-rules', DIALOG, ({ me }) => me.click(control('Règles'))),
  row('duel-chat', ['.chat input', ...DUEL_TURN], async ({ me }) => {
    await me.play(control('Poser'));
    await say(me, 'Bien joué');
  }),
  row('duel-ending', ['.bc-ending h2', '.rematch .button'], ({ me }) => resign(me)),
  row('duel-ending-chat', ['.chat input', '.rematch .button'], ({ me }) => me.click('.to-chat')),
  row('duel-replay', ['.bc-board', '.replay-keys'], async ({ me }) => {
    await me.click(control('Revoir la partie'));
    await skipToTheEnd(me);
  }),
  row('solitaire', SOLITAIRE_TURN, async ({ me }) => {
    await me.open('/play/boucles?board=classic');
    await me.click('[data-cell="e1"]');
  }),
  row('solitaire-rules', DIALOG, ({ me }) => me.click(control('Règles'))),
  row('share-a-board', DIALOG, ({ me }) => me.click(control('Partager'))),
  row('solitaire-ending', ['.bc-ending h2'], ({ me }) => resign(me)),
  row('shunt', SHUNT_TURN, async ({ me }) => {
    await me.open('/play/shunt?daily=true');
    await me.see('.daily-badge');
    await me.play('.sh-places button:nth-child(3)');
  }),
  row('shunt-rules', DIALOG, ({ me }) => me.click(control('Règles'))),
  row('daily-badge', DIALOG, ({ me }) => me.click('.daily-badge')),
  row('shunt-finish', QUESTION, ({ me }) => me.click(control('Terminer'))),
  row('shunt-ending', ['.sh-ticket'], async ({ me }) => {
    await me.click(control('Terminer'), inDialog('Terminer'));
    await me.see('.daily-result');
  }),
  row('shunt-replay', ['.sh-places button', '.replay-keys'], async ({ me }) => {
    await me.click(control('Revoir la partie'));
    await skipToTheEnd(me);
  }),
  row('leaderboard', ['.daily-page h1'], async ({ me }) => {
    await me.open('/daily/shunt');
    await me.see(saying('.leaders', NAMES.me));
  }),
  row('private-daily', ['.interlude h1'], async ({ me, rival }) => {
    await (await rival()).open('/play/shunt?daily=true');
    await (await rival()).see('.sh-table');
    await me.open(await (await rival()).url());
  }),
];

const players: Screen[] = [
  row('whose-seat', ['.seat-question'], async ({ me, rival, watcher }) => {
    await start(await rival(), NAMES.rival, 'Quantum Cat', 'Créer un salon privé');
    const room = await createRoom(await rival(), 'Le chat');
    await (await watcher()).open(room);
    await sitDown(await watcher(), NAMES.me);
    await (await watcher()).see('.qc-table');
    await me.open(room);
    await me.see('.qc-table');
  }),
  row('spectator-menu', ['.menu-items'], ({ me }) => me.click(control('Menu'))),
  row('spectator-name', FORM, ({ me }) => menu(me, 'Regarder sous mon nom')),
  row('type-a-code', FORM, ({ me }) => me.click(control(`Je suis ${NAMES.me}`))),
  row('link-a-device', DIALOG, async ({ me, watcher }) => {
    const firstBrowser = await watcher();
    await menu(firstBrowser, 'Lier un appareil');
    await firstBrowser.click(control('Créer un lien privé'));
    await firstBrowser.see('dialog .reach');
    await me.click(control(`Je suis ${NAMES.me}`));
    await me.fill('dialog input', await firstBrowser.value('dialog input[readonly]'));
    await me.click(inDialog('Continuer'), inDialog(/^Jouer comme/));
    await me.see('.qc-name > small');
    await menu(me, 'Lier un appareil');
  }),
  row('players', ['.device-players'], async ({ me }) => {
    await me.open('/');
    await me.click(control('Ajouter un joueur'));
    await me.fill('dialog input', NAMES.watcher);
    await me.click(inDialog('Ajouter un joueur'), control('Changer de joueur'));
  }),
  row('remove-a-player', ['dialog .choices'], async ({ me }) => {
    await me.click(control('Changer de joueur'), inDialog(NAMES.me));
    await me.click(control('Changer de joueur'), '.device-players .quiet');
  }),
  row('unlinked-home', ['.device-notice'], async ({ me, watcher }) => {
    await (await watcher()).open('/settings');
    await (await watcher()).click('.devices .quiet', inDialog('Retirer'));
    await (await watcher()).seeNo('dialog');
    await me.open('/');
  }),
  row('unlinked-room', ['.unlinked h1'], async ({ me, rival }) =>
    me.open(await (await rival()).url()),
  ),
];

const opponents: Screen[] = [
  row('challenge-sent', ['.invitation h1'], async ({ me, rival }) => {
    await start(me, NAMES.me, 'Boucles', 'Duel');
    await me.click(inDialog(/^Créer un salon/));
    await (await rival()).open(await createRoom(me, 'Or'));
    await sitDown(await rival(), NAMES.rival);
    await me.see('.bc-board');
    await resign(me);
    await me.see('.bc-ending');
    await say(await rival(), 'Une autre ?');
    await (await rival()).click(control('Revanche, camps inversés'));
    await me.open('/');
    await me.click(control('Rejouer'));
  }),
  row('challenge-declined', ['.waiting-notice'], async ({ rival }) => {
    await (await rival()).open('/');
    await (await rival()).click(saying('.waiting-for-you a.row', 'vous défie'));
    await (await rival()).see('.invitation');
    await (await rival()).click(control('Refuser'));
  }),
  row('home-with-a-challenge', ['.waiting-for-you h2'], async ({ me, rival }) => {
    await (await rival()).click(control('Rejouer'));
    await (await rival()).see('.invitation');
    await me.open('/');
    await me.see('.waiting-for-you .with-actions');
    await me.see('.opponent');
  }),
  row('block', QUESTION, ({ me }) =>
    me.click(control('Voir les 2'), control('Bloquer', '.waiting-for-you')),
  ),
  row('challenged', ['.invitation h1', '.invitation .primary'], ({ me }) =>
    me.click('.with-actions > a'),
  ),
];

const alerts: Screen[] = [
  row('alert-offer', ['.invitation h1'], async ({ me, server }) => {
    await me.open('about:blank');
    // Nobody subscribes, so nothing is sent there.
    await server.restart('--push-service', server.origin);
    await start(me, NAMES.me, 'Quantum Cat', 'Créer un salon privé');
    await me.run(passForIphone);
    await createRoom(me, 'Les souris');
    await me.see('.alert-offer');
  }),
  row('alert-switch', ['h1'], async ({ me }) => {
    await menu(me, 'Réglages');
    await me.see(saying('.alert-switch', 'iPhone'));
  }),
  row('alert-banner', ['.offer .button', '.to-rules', ...CAT_BOARD], async ({ me, rival }) => {
    await me.run(() => history.back());
    await me.see('.invitation');
    await (await rival()).open(await me.url());
    await sitDown(await rival(), NAMES.rival);
    await me.see(saying('.offer', 'alerte'));
  }),
  row('alerts-are-off', DIALOG, ({ me }) => me.click(control('M’alerter'))),
];

const clubs: Screen[] = [
  row('one-device', FORM, ({ me }) =>
    me.click(onBox('Quantum Cat', /et plus$/), inDialog(/^À deux/)),
  ),
  row('curtain', ['.curtain h1', '.curtain .button'], async ({ me }) => {
    await me.click(onBox('Quantum Cat', /et plus$/), inDialog(/^À deux/));
    await me.fill(inDialog('Le chat'), NAMES.me);
    await me.click('dialog [type="submit"]');
  }),
  row('start-a-club', FORM, async ({ me }) => {
    await me.open('/');
    await me.click(control('Fonder un club'));
  }),
  row('join-a-club', ['.club-join h1'], async ({ me, rival }) => {
    const founder = await rival();
    await start(founder, NAMES.rival, 'Shunt', 'Partie libre');
    await founder.see('.sh-table');
    await founder.open('/');
    await founder.click(control('Fonder un club'));
    await founder.fill('dialog input', 'Les irréductibles du mercredi après-midi');
    await founder.click(inDialog('Créer le club'));
    await founder.see('.club');
    await me.open(await founder.url());
  }),
  row('club', ['.club h1'], async ({ me, rival }) => {
    await me.fill('main input', NAMES.me);
    await me.click(control('Rejoindre le club'));
    await (await rival()).click('.standings button', inDialog(/^Organisateur/));
    await (await rival()).click(inDialog('Enregistrer'));
    await me.see(control('Réglages du club'));
    await me.click('.club-others button', inDialog(/^Joue les rondes/), inDialog('Enregistrer'));
    await me.seeNo('.club-others');
  }),
  row('club-member', DIALOG, ({ me }) => me.click('.standings button')),
  row('club-settings', FORM, ({ me }) => me.click(control('Réglages du club'))),
  row('seat-two', FORM, ({ me }) => me.click(control('Former une table'))),
  row('pair-a-round', FORM, ({ me }) =>
    me.click(control('Lancer la ronde suivante'), '.club-fold summary'),
  ),
  row('club-in-play', ['.club h1'], async ({ me }) => {
    await me.click(control('Lancer la ronde suivante'), inDialog('Apparier 2 joueurs'));
    await me.see('.qc-table');
    await menu(me, 'Retour au club');
    await me.see('.club-table');
  }),
  row('give-a-result', FORM, ({ me }) => me.click(control(/^Donner le résultat/))),
  row('evenings', DIALOG, ({ me }) => me.click(control('Soirées'), 'dialog .club-fold summary')),
  row('projector-link', DIALOG, async ({ me }) => {
    await me.click(control('Projecteur'));
    await me.see('dialog a');
  }),
  row('projector', ['.projector h1'], async ({ me }) => {
    await me.click(control('Projecteur'));
    await me.see('dialog a');
    await me.open(String(await me.evaluate(`document.querySelector('dialog a').href`)));
    await me.see('.live-board .qc-board');
  }),
  row('club-with-a-result', ['.club h1'], async ({ me, rival }) => {
    await menu(await rival(), 'Retour au club');
    await me.open(await (await rival()).url());
    await me.click(control(/^Donner le résultat/), inDialog(/gagne$/), inDialog('Enregistrer'));
    await me.see('.standings [data-record^="1"]');
  }),
];

const learning: Screen[] = [
  row('ladder', DIALOG, ({ me }) => me.click(control('Casse-tête'))),
  row('lesson', SOLITAIRE_TURN, ({ me }) =>
    me.click(control('Casse-tête'), inDialog('Leçon de rotation')),
  ),
  row('lesson-learnt', ['.bc-ending h2'], ({ me }) =>
    me.click('[data-cell="f5"]', '[data-cell="f5"]'),
  ),
  row('where-to-look', SOLITAIRE_TURN, async ({ me }) => {
    await me.open('/play/boucles?board=random&par=3');
    await me.play(control('Indice'));
  }),
  row('guided-cat', ['.qc-tip', ...CAT_BOARD], async ({ me }) => {
    await me.open('/');
    await me.click(onBox('Quantum Cat', /et plus$/), inDialog(/^Apprendre à jouer le/));
  }),
  row('token-tip', ['[data-tip="token"]', ...CAT_TURN], ({ me }) =>
    me.play('[data-tap="place"]', control(/^Passer/)),
  ),
  row('odds', CAT_TURN, async ({ me }) => {
    await me.play('.qc-token', control('Guide'));
    await me.see('.qc-prompt.mine');
    await me.see('[data-tool="odds"][aria-pressed="true"]');
  }),
  row('cat-review', ['.qc-board', '.replay-track', '.replay-keys'], async ({ me }) => {
    await resign(me);
    await me.click(control('Analyse'));
    await me.see('.chance-graph');
    await me.seeNo(control('Pause'));
  }),
  row('duel-review', ['.bc-board'], async ({ me }) => {
    await me.open('/');
    await me.click(onBox('Boucles', 'Duel'), inDialog(/^Jouer contre/));
    for (let turn = 0; turn < 5; turn++) {
      await me.see('.bc-prompt.mine');
      if (await me.has('.bc-offer .primary[aria-disabled="false"]'))
        await me.play(control('Poser'));
    }
    await resign(me);
    await me.click(control('Analyse'));
    await me.see('.chance-graph');
    await me.seeNo(control('Pause'));
  }),
];

/** Each tour is a test, with a server and visitors of its own. */
export const TOURS = {
  lobby,
  players,
  opponents,
  alerts,
  clubs,
  learning,
  'Quantum Cat': quantumCat,
  'house rules': houseRules,
  'a whole hunt': wholeHunt,
  'Boucles and Shunt': bouclesAndShunt,
};
