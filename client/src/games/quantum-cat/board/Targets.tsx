// The buttons that take the cells' place while a wall to dig or a tile to turn is being chosen.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Rotation, Way } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import type { TurnInput } from '../input/turn-input';
import { cellOf, edgeCentre, faceOf, TILE, TILES, tileCentre } from '../model/geometry';
import { type CatScene, offered } from '../model/scene';
import { gameText } from '../text';
import { squareOver } from './Cells';

const DIG_TARGET = 42;
const WAYS: Way[] = ['anticlockwise', 'clockwise'];
/** A mouse that only crosses a tile on its way to another does not set it swinging. */
const HOVER_MS = 150;

interface Props {
  scene: CatScene;
  input: TurnInput;
}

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

export function DigTargets({ scene, input }: Props): VNode {
  const { board, faces, powers } = gameText();
  return (
    <Targets label={powers.dig.prompt}>
      {offered(scene, 'dig').map((dig) => (
        <button
          key={dig.wall}
          type="button"
          class="qc-dig"
          style={squareOver(edgeCentre(dig.wall), DIG_TARGET)}
          aria-label={board.dig(cellOf(dig.wall), faces[faceOf(dig.wall)])}
          onClick={() => input.play(dig)}
        >
          <Icon name="arch" />
        </button>
      ))}
    </Targets>
  );
}

/**
 * Each half of a tile turns it one way. Hovering, focusing or pressing previews the turn. A finger
 * that slides off leaves the preview in sight, and plays nothing.
 */
export function TurnTargets({ scene, input, pending }: Props & { pending: boolean }): VNode {
  const { actions, blockedReasons, board, tiles, ways } = gameText();
  const { gesture } = input;
  const tried = gesture.mode === 'rotate' ? gesture.rotation : undefined;
  const hover = useRef<ReturnType<typeof setTimeout>>();
  const stopHover = (): void => clearTimeout(hover.current);
  useEffect(() => stopHover, [scene, pending]);
  const preview = (rotation: Rotation | undefined): void => {
    stopHover();
    if (!pending) input.begin({ mode: 'rotate', rotation });
  };

  const arrow = (rotation: Rotation): VNode | null => {
    const { tile, way } = rotation;
    const isThis = (other?: Rotation): boolean => other?.tile === tile && other.way === way;
    const action = offered(scene, 'rotate').find(isThis);
    if (!action && !scene.view.banned.some(isThis)) return null;
    const shown = action && rotation;
    return (
      <button
        key={way}
        type="button"
        class={way}
        aria-label={board.turn(tiles[tile], ways[way].toLowerCase())}
        aria-disabled={!action}
        data-tried={isThis(tried)}
        onPointerEnter={({ pointerType }) => {
          stopHover();
          if (pointerType === 'mouse') hover.current = setTimeout(() => preview(shown), HOVER_MS);
        }}
        onPointerDown={() => preview(shown)}
        onPointerLeave={({ pointerType }) => {
          if (pointerType === 'mouse') preview(undefined);
        }}
        onFocus={() => preview(shown)}
        onContextMenu={(event) => event.preventDefault()}
        onClick={() => {
          stopHover();
          if (action) input.play(action);
          else input.refuse(blockedReasons.banned);
        }}
      >
        <Icon name={way} />
      </button>
    );
  };

  return (
    <Targets label={actions.rotate}>
      {TILES.map((tile) => (
        <div key={tile} class="qc-turn" style={squareOver(tileCentre(tile), TILE)}>
          {WAYS.map((way) => arrow({ tile, way }))}
        </div>
      ))}
    </Targets>
  );
}
