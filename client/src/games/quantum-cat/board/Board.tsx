// The board that is played on: the picture, the marks of the turn, and the buttons over them.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../../generated/protocol';
import { language } from '../../../i18n/current-language';
import type { Drama } from '../drama/director';
import type { Aids } from '../input/aids';
import type { TurnInput } from '../input/turn-input';
import { BOARD, cellCentre, MARGIN, ROWS, translate } from '../model/geometry';
import type { Taps } from '../model/taps';
import { Cells } from './Cells';
import { Offers, Prices, TileOutlines, TurnedTiles } from './Marks';
import { Picture } from './Picture';
import { DigTargets, liftableTiles, TileTargets } from './Targets';

const NO_TAPS: Taps = new Map();

const COORDINATES = (
  <g class="qc-coordinates">
    {ROWS.at(-1)?.map((cell) => (
      <text key={cell} x={cellCentre(cell).x} y={BOARD - 2.5}>
        {cell.charAt(0)}
      </text>
    ))}
    {ROWS.map(([cell = '']) => (
      <text key={cell} x={MARGIN / 2 - 1} y={cellCentre(cell).y + 3}>
        {cell.charAt(1)}
      </text>
    ))}
  </g>
);

interface Props {
  drama: Drama;
  input: TurnInput;
  aids: Aids;
}

export function Board({ drama, input, aids }: Props): VNode {
  const { scene, gesture, isWaiting } = input;
  const snapshot = aids.decorate(drama.beat.snapshot);
  const isSettled = drama.scene === scene;
  const isOffering = isSettled && !isWaiting && !aids.pencilling;
  const taps = isOffering && input.taps.size > 0 ? input.taps : NO_TAPS;
  const lifted = gesture.mode === 'rotate' ? gesture.tile : undefined;
  const lastGuess = isWaiting ? input.guessed.at(-1) : undefined;
  const awaited = lastGuess && 'path' in lastGuess ? lastGuess.path.at(-1) : undefined;

  const onTap = useRef<(cell: Cell) => void>();
  onTap.current = (cell) => {
    // A tap during the other side's turn was aimed at an old position, so it only skips ahead.
    const wasWatching = !isSettled && drama.scene.legal.length === 0;
    if (!isSettled) drama.skip();
    if (aids.pencilling) aids.toggleMark(cell, snapshot);
    else if (!wasWatching) input.tap(cell);
  };
  // Their labels follow the scene and not each beat, so they give nothing away and cost no frames.
  const cells = useMemo(
    () => <Cells snapshot={snapshot} taps={taps} onTap={(cell) => onTap.current?.(cell)} />,
    [drama.scene, taps, aids.on, snapshot.pencilled.join(), language.value],
  );

  const marks = { snapshot, taps, gesture };
  return (
    <div class="qc-board" data-pencilling={aids.pencilling}>
      <Picture
        drama={drama}
        snapshot={snapshot}
        lifted={lifted}
        under={
          <>
            {COORDINATES}
            {gesture.mode !== 'rotate' && <TurnedTiles rotations={snapshot.rotations} />}
            {isOffering && <Offers {...marks} />}
            {awaited && (
              <circle class="qc-awaited" r="27" transform={translate(cellCentre(awaited))} />
            )}
          </>
        }
        over={
          <>
            {gesture.mode === 'rotate' && (
              <TileOutlines
                tiles={lifted ? [lifted] : liftableTiles(scene)}
                isLifted={Boolean(lifted)}
              />
            )}
            {isOffering && <Prices {...marks} />}
          </>
        }
      />
      <div inert={gesture.mode === 'dig' || gesture.mode === 'rotate'}>{cells}</div>
      {gesture.mode === 'dig' && <DigTargets input={input} />}
      {gesture.mode === 'rotate' && <TileTargets input={input} {...gesture} />}
    </div>
  );
}
