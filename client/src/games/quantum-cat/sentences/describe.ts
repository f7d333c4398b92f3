// Puts events into words, for the news, the log and screen readers.
import type { CatEvent } from '../../../generated/protocol';
import { formatList } from '../../../i18n/format';
import { cellOf, faceOf } from '../model/geometry';
import type { Turn } from '../model/turns';
import { gameText, MOUSE_NAMES } from '../text';

export function describeEvent(event: CatEvent): string {
  const { events: words, tiles, faces } = gameText();
  const name = 'mouse' in event ? MOUSE_NAMES[event.mouse] : 'Milton';
  switch (event.type) {
    case 'hid':
      return event.cell ? words.hidOn({ cell: event.cell }) : words.hid;
    case 'mouse_placed':
      return words.mousePlaced({ name, cell: event.cell });
    case 'cheese_placed':
      return words.cheesePlaced({ cells: event.cell });
    case 'turn_began':
      return '';
    case 'token':
      return event.forced
        ? words.forcedToken({ paws: event.paws })
        : words.token({ paws: event.paws });
    case 'cat_moved':
    case 'mouse_moved':
      return words.moved({ name, from: event.path[0] ?? '', to: event.path.at(-1) ?? '' });
    case 'rotated':
      return words.rotated[event.way]({ tile: tiles[event.tile] });
    case 'mouse_eaten':
      return words.mouseEaten({ name, cell: event.cell });
    case 'cheese_eaten':
      return words.cheeseEaten({ name, cell: event.cell });
    case 'paw_gained':
      return words.pawGained;
    case 'dug':
      return words.dug({ cell: cellOf(event.wall), face: faces[faceOf(event.wall)] });
    case 'forced':
      return words.forced({ paws: event.paws });
    case 'revealed':
    case 'shown':
      return words.revealed({ cell: event.cell });
    case 'freed':
      return event.alive ? words.freedAlive({ name }) : words.freedDead({ name });
  }
}

export function describeTurn({ events }: Turn): string[] {
  const words = gameText().events;
  const cheeses = events.flatMap((event) => (event.type === 'cheese_placed' ? event.cell : []));
  const sentences = events.filter(({ type }) => type !== 'cheese_placed').map(describeEvent);
  if (cheeses.length > 0) sentences.push(words.cheesePlaced({ cells: formatList(cheeses) }));
  return sentences.length > 0 ? sentences : [words.passed];
}

/** A turn in a few words, for the line above the board. */
export function summarise({ side, events }: Turn): string[] {
  const { news, events: words } = gameText();
  const ofType = <Type extends CatEvent['type']>(type: Type) =>
    events.filter((event): event is Extract<CatEvent, { type: Type }> => event.type === type);
  const turned = new Set(ofType('rotated').map(({ tile }) => tile)).size;
  if (side === 'cat') {
    const [meal] = ofType('mouse_eaten');
    const outcome = meal ? news.caught : news.nobodyCaught;
    return [...ofType('token').map(({ paws }) => news.token({ paws, tiles: turned })), outcome];
  }
  const eaten = ofType('cheese_eaten').length;
  const sentences = [
    ...(eaten > 0 ? [news.ate({ count: eaten })] : []),
    ...(turned > 0 ? [news.turned({ count: turned })] : []),
    ...ofType('dug')
      .slice(-1)
      .map(() => news.dug),
    ...[...ofType('revealed'), ...ofType('shown')].slice(-1).map(() => news.revealed),
    ...[...ofType('forced'), ...ofType('freed')].map(describeEvent),
  ];
  return sentences.length > 0 ? sentences : [events.length > 0 ? news.moved : words.passed];
}
