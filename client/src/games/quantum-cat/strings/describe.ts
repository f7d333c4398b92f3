// Puts events and cells into words, for the log and for screen readers.
import type { CatEvent, Cell } from '../../../generated/protocol';
import { bothSides, cellOf, FACES, faceOf } from '../board/geometry';
import { BOX_CELL, type Stage } from '../board/stage';
import type { Tap } from '../gesture';
import type { Turn } from '../turns';
import { MOUSE_NAMES, words } from './words';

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

function piecesOn(cell: Cell, stage: Stage): string[] {
  const { board } = words();
  const pieces = stage.mice.filter((it) => it.cell === cell).map(({ mouse }) => MOUSE_NAMES[mouse]);
  if (stage.cat === cell) pieces.push('Milton');
  if (stage.lastSeen === cell) pieces.push(board.lastSeen);
  if (stage.cheeses.includes(cell)) pieces.push(board.cheese);
  if (stage.box && cell === BOX_CELL)
    pieces.push(stage.box === 'closed' ? board.box : board.openBox);
  return pieces;
}

function signsOn(cell: Cell, { cloud, danger, pencilled, trail, nearMisses }: Stage): string[] {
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

function wallsAround(cell: Cell, { walls }: Stage): string[] {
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
  stage: Stage,
  tap: Tap | undefined,
): { pieces: string; label: string } {
  const text = words();
  const pieces = [...piecesOn(cell, stage), ...signsOn(cell, stage)];
  const offer = tap ? [text.board.taps[tap.kind]] : [];
  if (tap && 'cost' in tap) offer.push(`${tap.cost} ${text.points(tap.cost)}`);
  return {
    pieces: pieces.join(', '),
    label: [cell, ...pieces, ...offer, ...wallsAround(cell, stage)].join(', '),
  };
}
