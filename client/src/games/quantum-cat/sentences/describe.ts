// Puts events and cells into words, for the log and for screen readers.
import type { CatEvent, Cell } from '../../../generated/protocol';
import { bothSides, cellOf, FACES, faceOf } from '../model/geometry';
import type { Tap } from '../model/gesture';
import { BOX_CELL, type Snapshot } from '../model/snapshot';
import type { Turn } from '../model/turns';
import { MOUSE_NAMES, words } from '../text';

export function describeEvent(event: CatEvent): string {
  const { events: say, tiles, ways, faces } = words();
  const name = 'mouse' in event ? MOUSE_NAMES[event.mouse] : 'Milton';
  switch (event.type) {
    case 'hid':
      return event.cell ? say.hidOn(event.cell) : say.hid;
    case 'mouse_placed':
      return say.mousePlaced(name, event.cell);
    case 'cheese_placed':
      return say.cheesePlaced([event.cell]);
    case 'turn_began':
      return '';
    case 'token':
      return event.forced ? say.forcedToken(event.paws) : say.token(event.paws);
    case 'cat_moved':
    case 'mouse_moved':
      return say.moved(name, event.path[0] ?? '', event.path.at(-1) ?? '');
    case 'rotated':
      return say.rotated(tiles[event.tile], ways[event.way].toLowerCase());
    case 'mouse_eaten':
      return say.mouseEaten(name, event.cell);
    case 'cheese_eaten':
      return say.cheeseEaten(name, event.cell);
    case 'paw_gained':
      return say.pawGained;
    case 'dug':
      return say.dug(cellOf(event.wall), faces[faceOf(event.wall)]);
    case 'forced':
      return say.forced(event.paws);
    case 'revealed':
      return say.revealed(event.cell);
    case 'freed':
      return event.alive ? say.freedAlive(name) : say.freedDead(name);
  }
}

export function describeTurn({ events }: Turn): string[] {
  const say = words().events;
  const cheeses = events.flatMap((event) => (event.type === 'cheese_placed' ? event.cell : []));
  const sentences = events.filter(({ type }) => type !== 'cheese_placed').map(describeEvent);
  if (cheeses.length > 0) sentences.push(say.cheesePlaced(cheeses));
  return sentences.length > 0 ? sentences : [say.passed];
}

function piecesOn(cell: Cell, snapshot: Snapshot): string[] {
  const { board } = words();
  const pieces = snapshot.mice
    .filter((it) => it.cell === cell)
    .map(({ mouse }) => MOUSE_NAMES[mouse]);
  if (snapshot.cat === cell) pieces.push('Milton');
  if (snapshot.lastSeen === cell) pieces.push(board.lastSeen);
  if (snapshot.cheeses.includes(cell)) pieces.push(board.cheese);
  if (snapshot.box && cell === BOX_CELL)
    pieces.push(snapshot.box === 'closed' ? board.box : board.openBox);
  return pieces;
}

function signsOn(cell: Cell, { cloud, danger, pencilled, trail, nearMisses }: Snapshot): string[] {
  const { signs } = words().board;
  const marked: [Cell[], string][] = [
    [cloud, signs.cloud],
    [danger, signs.danger],
    [pencilled, signs.pencil],
    [trail.map((print) => print.cell), signs.trail],
    [nearMisses, signs.nearMiss],
  ];
  return marked.filter(([cells]) => cells.includes(cell)).map(([, sign]) => sign);
}

function wallsAround(cell: Cell, { walls }: Snapshot): string[] {
  const { legend, faces, board } = words();
  return FACES.flatMap((face) => {
    const edges = bothSides(cell + face);
    const kinds = walls
      .filter(({ edge }) => edges.includes(edge))
      .map(({ hole, barrier }) => {
        if (barrier) return hole ? board.holedBarrier : legend.barrier.name;
        return hole ? legend.hole.name : legend.wall.name;
      });
    return [...new Set(kinds)].map((kind) => `${kind.toLowerCase()} ${faces[face]}`);
  });
}

export function describeCell(
  cell: Cell,
  snapshot: Snapshot,
  tap: Tap | undefined,
): { pieces: string; label: string } {
  const text = words();
  const pieces = [...piecesOn(cell, snapshot), ...signsOn(cell, snapshot)];
  const offer = tap ? [text.board.taps[tap.kind]] : [];
  if (tap && 'cost' in tap) offer.push(`${tap.cost} ${text.points(tap.cost)}`);
  return {
    pieces: pieces.join(', '),
    label: [cell, ...pieces, ...offer, ...wallsAround(cell, snapshot)].join(', '),
  };
}
