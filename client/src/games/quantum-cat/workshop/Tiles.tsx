// The nine tiles: choose one, and tap its edges to draw it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Edge, USUAL_TILES } from '../../../generated/protocol';
import { CELL, type Face, ROWS } from '../model/geometry';
import { Diagram } from '../picture/Diagram';
import { gameText } from '../text';

type Drawing = string[];

const KINDS = ['open', 'wall', 'hole', 'barrier'] as const;
const SIZE = 7;
const MARGIN = 12;
const BLANK = Array.from({ length: SIZE }, (_, y) => (y % 2 ? '       ' : '+ + + +'));

/** Each place for a wall in a drawing, with its edge on the board's top left tile. */
const PLACES = BLANK.flatMap((row, y) =>
  [...row].flatMap((_, x) => {
    if ((x + y) % 2 === 0) return [];
    const [column, line] = [Math.min(x >> 1, 2), Math.min(y >> 1, 2)];
    const face: Face = y % 2 ? (x === SIZE - 1 ? 'e' : 'w') : y === SIZE - 1 ? 's' : 'n';
    const edge: Edge = `${ROWS[line]?.[column]}${face}`;
    return { x, y, column, line, face, edge };
  }),
);
type Place = (typeof PLACES)[number];

const marksAt = ({ y }: Place): string => (y % 2 ? ' |o~' : ' -o~');
const kindAt = (drawing: Drawing, place: Place): number =>
  Math.max(0, marksAt(place).indexOf(drawing[place.y]?.[place.x] ?? ' '));

function withNextKind(drawing: Drawing, tapped: Place): Drawing {
  const rows = BLANK.map((row) => [...row]);
  for (const place of PLACES) {
    const kind = (kindAt(drawing, place) + Number(place === tapped)) % KINDS.length;
    rows[place.y]?.splice(place.x, 1, marksAt(place).charAt(kind));
  }
  return rows.map((row) => row.join(''));
}

function TilePicture({ drawing }: { drawing: Drawing }): VNode {
  const [, walls, holes, barriers] = KINDS.map((_, kind) =>
    PLACES.flatMap((place) => (kindAt(drawing, place) === kind ? place.edge : [])).join(' '),
  );
  return <Diagram frame={['a9', 3, 3]} {...{ walls, holes, barriers }} />;
}

interface Props {
  tiles?: Drawing[];
  /** The index of the tile that the server refuses. */
  faulty?: number;
  onChange(tiles?: Drawing[]): void;
}

export function Tiles({ tiles = USUAL_TILES, faulty, onChange }: Props): VNode {
  const [chosen, choose] = useState(0);
  const { workshop: words, faces } = gameText();
  const all = USUAL_TILES.map((_, index) => tiles[index] ?? BLANK);
  const drawing = all[chosen] ?? BLANK;
  const redraw = (drawn: Drawing): void =>
    onChange(all.map((it, index) => (index === chosen ? drawn : it)));
  const share = (marks: number): string =>
    `${(100 * (MARGIN + (marks * CELL) / 2)) / (3 * CELL + 2 * MARGIN)}%`;
  return (
    <section class="card stack">
      <h2>{words.tiles}</h2>
      <p class="hint">{words.tilesHint}</p>
      <div class="qc-tile-choice">
        {all.map((each, index) => (
          <button
            key={index}
            type="button"
            aria-label={words.tile({ number: index + 1 })}
            aria-pressed={index === chosen}
            data-faulty={index === faulty}
            onClick={() => choose(index)}
          >
            <TilePicture drawing={each} />
            <b>{index + 1}</b>
          </button>
        ))}
      </div>
      <fieldset
        class="qc-tile-editor"
        aria-label={words.tile({ number: chosen + 1 })}
        data-counts-taps
      >
        <TilePicture drawing={drawing} />
        {PLACES.map((place) => (
          <button
            key={place.edge}
            type="button"
            style={{ left: share(place.x), top: share(place.y) }}
            aria-label={words.edge({
              row: place.line + 1,
              column: place.column + 1,
              face: faces[place.face],
              kind: words.kinds[KINDS[kindAt(drawing, place)] ?? 'open'],
            })}
            onClick={() => redraw(withNextKind(drawing, place))}
          />
        ))}
      </fieldset>
      <div class="qc-workshop-row">
        <button type="button" class="button" onClick={() => redraw(BLANK)}>
          {words.clearTile}
        </button>
        <button type="button" class="button" onClick={() => redraw(USUAL_TILES[chosen] ?? BLANK)}>
          {words.usualTile}
        </button>
      </div>
    </section>
  );
}
