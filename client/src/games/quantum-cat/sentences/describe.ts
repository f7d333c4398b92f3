// Puts events and cells into words, for the log and for screen readers.
import type { CatEvent, Cell } from '../../../generated/protocol';
import { bothSides, cellOf, FACES, faceOf } from '../model/geometry';
import type { Tap } from '../model/gesture';
import { likelihoodGrade, riskGrade } from '../model/odds';
import { BOX_CELL, type Snapshot } from '../model/snapshot';
import type { Turn } from '../model/turns';
import { gameText, MOUSE_NAMES } from '../text';

export function describeEvent(event: CatEvent): string {
  const { events: words, tiles, ways, faces } = gameText();
  const name = 'mouse' in event ? MOUSE_NAMES[event.mouse] : 'Milton';
  switch (event.type) {
    case 'hid':
      return event.cell ? words.hidOn(event.cell) : words.hid;
    case 'mouse_placed':
      return words.mousePlaced(name, event.cell);
    case 'cheese_placed':
      return words.cheesePlaced([event.cell]);
    case 'turn_began':
      return '';
    case 'token':
      return event.forced ? words.forcedToken(event.paws) : words.token(event.paws);
    case 'cat_moved':
    case 'mouse_moved':
      return words.moved(name, event.path[0] ?? '', event.path.at(-1) ?? '');
    case 'rotated':
      return words.rotated(tiles[event.tile], ways[event.way].toLowerCase());
    case 'mouse_eaten':
      return words.mouseEaten(name, event.cell);
    case 'cheese_eaten':
      return words.cheeseEaten(name, event.cell);
    case 'paw_gained':
      return words.pawGained;
    case 'dug':
      return words.dug(cellOf(event.wall), faces[faceOf(event.wall)]);
    case 'forced':
      return words.forced(event.paws);
    case 'revealed':
      return words.revealed(event.cell);
    case 'freed':
      return event.alive ? words.freedAlive(name) : words.freedDead(name);
  }
}

export function describeTurn({ events }: Turn): string[] {
  const words = gameText().events;
  const cheeses = events.flatMap((event) => (event.type === 'cheese_placed' ? event.cell : []));
  const sentences = events.filter(({ type }) => type !== 'cheese_placed').map(describeEvent);
  if (cheeses.length > 0) sentences.push(words.cheesePlaced(cheeses));
  return sentences.length > 0 ? sentences : [words.passed];
}

function piecesOn(cell: Cell, snapshot: Snapshot): string[] {
  const { board } = gameText();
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

function signsOn(cell: Cell, snapshot: Snapshot): string[] {
  const { cloud, risk, likelihood, pencilled, trail, nearMisses } = snapshot;
  const {
    board: { signs },
    legend,
  } = gameText();
  const grade = riskGrade(risk[cell] ?? 0);
  const marked: [Cell[], string][] = [
    [cloud, likelihoodGrade(likelihood, cell) === 3 ? signs.thickCloud : signs.cloud],
    [Object.keys(risk), grade ? legend[`risk${grade}`].name.toLowerCase() : signs.slightRisk],
    [pencilled, signs.pencil],
    [trail.map((print) => print.cell), signs.trail],
    [nearMisses, signs.nearMiss],
  ];
  return marked.filter(([cells]) => cells.includes(cell)).map(([, sign]) => sign);
}

function wallsAround(cell: Cell, { walls }: Snapshot): string[] {
  const { legend, faces, board } = gameText();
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
  const words = gameText();
  const pieces = [...piecesOn(cell, snapshot), ...signsOn(cell, snapshot)];
  const offer = tap ? [words.board.taps[tap.kind]] : [];
  if (tap && 'cost' in tap) offer.push(`${tap.cost} ${words.points(tap.cost)}`);
  return {
    pieces: pieces.join(', '),
    label: [cell, ...pieces, ...offer, ...wallsAround(cell, snapshot)].join(', '),
  };
}
