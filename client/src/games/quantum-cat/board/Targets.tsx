// The buttons that take the cells' place while a wall to dig or a tile to turn is being chosen.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tile } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import type { TurnInput } from '../input/turn-input';
import { cellOf, edgeCentre, faceOf, TILE, TILES, tileCentre } from '../model/geometry';
import { previewOf } from '../model/gesture';
import { type CatScene, offered } from '../model/scene';
import { gameText } from '../text';
import { squareOver } from './Cells';

const DIG_TARGET = 44;

/** It takes the focus, so that Tab goes next to its first button. */
function Targets({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => group.current?.focus({ preventScroll: true }), []);
  return (
    <fieldset ref={group} class="qc-targets" tabIndex={-1} aria-label={label}>
      {children}
    </fieldset>
  );
}

export function DigTargets({ input }: { input: TurnInput }): VNode {
  const { board, faces, powers } = gameText();
  return (
    <Targets label={powers.dig.prompt}>
      {offered(input.scene, 'dig').map((dig) => (
        <button
          key={dig.wall}
          type="button"
          class="qc-dig"
          style={squareOver(edgeCentre(dig.wall), DIG_TARGET)}
          aria-label={board.dig({ cell: cellOf(dig.wall), face: faces[faceOf(dig.wall)] })}
          onClick={() => input.play({ plan: [dig] })}
        >
          <Icon name="arch" />
        </button>
      ))}
    </Targets>
  );
}

export function liftableTiles({ view }: CatScene): Tile[] {
  return TILES.filter((tile) => view.previews?.some((preview) => preview.tile === tile));
}

interface Props {
  input: TurnInput;
  tile?: Tile;
  quarters: number;
}

/** A tap lifts a tile. Further taps go through the ways that it can be turned. */
export function TileTargets({ input, tile: lifted, quarters }: Props): VNode {
  const { actions, tiles, refusals } = gameText();
  const tap = (tile: Tile): void => {
    const stops = [0, 1, 2, -1].filter((it) => it === 0 || previewOf(input.scene, tile, it));
    const next = tile === lifted ? (stops[stops.indexOf(quarters) + 1] ?? 0) : 0;
    if (stops.length > 1) input.begin({ mode: 'rotate', tile, quarters: next });
    else input.refuse(refusals.bolted);
  };
  return (
    <Targets label={actions.rotate}>
      {TILES.map((tile) => (
        <button
          key={tile}
          type="button"
          class="qc-tile"
          data-counts-taps
          style={squareOver(tileCentre(tile), TILE)}
          aria-label={tiles[tile]}
          aria-pressed={tile === lifted}
          aria-disabled={!liftableTiles(input.scene).includes(tile)}
          onClick={() => tap(tile)}
        />
      ))}
    </Targets>
  );
}
