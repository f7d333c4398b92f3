// The board: the picture, layer on layer, with the buttons that lie over it.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import type { Aids } from '../aids';
import { selectedMouse, type Tap, tapsFor } from '../gesture';
import type { Hand } from '../hand';
import { type CatScene, offered } from '../scene';
import { whyNotHere } from '../strings/prompt';
import { words } from '../strings/words';
import { Cells, squareOver } from './Cells';
import { Cloud, Signs } from './Cloud';
import { BOARD, cellCentre, cellOf, edgeCentre, faceOf, TILES, translate } from './geometry';
import { Costs, Flourish, Footprints, Offers, TileChoice, TurnedTiles } from './Marks';
import { Floors, Frame, Walls } from './Maze';
import { swingTile } from './motion';
import { Pieces } from './Pieces';
import type { Playback } from './playback';
import { BOX_CELL, type Stage, turned } from './stage';
import { NearMisses, Trail } from './Trail';

const DIG_TARGET = 42;

interface Props {
  scene: CatScene;
  playback: Playback;
  hand: Hand;
  aids: Aids;
  pending: object | null;
}

function targetOf(action: object | null): Cell | null {
  if (action && 'to' in action) return String(action.to);
  return action && 'cell' in action ? String(action.cell) : null;
}

function occupiedCells({ mice, cheeses, cat, lastSeen, box }: Stage): Set<Cell | null> {
  return new Set([...mice.map(({ cell }) => cell), ...cheeses, cat, lastSeen, box && BOX_CELL]);
}

export function Board({ scene, playback, hand, aids, pending }: Props): VNode {
  const { gesture } = hand;
  const tried = gesture.mode === 'rotate' ? gesture.rotation : undefined;
  const stage = aids.dress(tried ? turned(playback.stage, tried) : playback.stage);
  const taps = tapsFor(scene, gesture, hand.eats);
  const marked = playback.settled && !pending && !aids.pencilling ? taps : new Map<Cell, Tap>();
  const inHand = selectedMouse(gesture);
  const target = targetOf(pending);
  const found = scene.view.phase === 'over' && playback.settled ? stage.cat : null;

  const picture = useRef<SVGSVGElement>(null);
  const drawnSpins = useRef(stage.spins);
  useLayoutEffect(() => {
    for (const tile of TILES) {
      const quarters = (stage.spins[tile] ?? 0) - (drawnSpins.current[tile] ?? 0);
      if (quarters !== 0 && picture.current) swingTile(picture.current, tile, quarters);
    }
    drawnSpins.current = stage.spins;
  }, [stage.spins]);

  const onTap = (cell: Cell): void => {
    const tap = taps.get(cell);
    if (aids.pencilling) aids.toggleMark(cell, stage);
    if (aids.pencilling || pending) return;
    // A tap on a board that is still catching up was aimed at the past: it only brings it up to date.
    if (!playback.settled) hand.begin(gesture);
    else if (!tap) hand.refuse(whyNotHere(scene, gesture, cell));
    else if ('plan' in tap) hand.play(...tap.plan);
    else hand.begin(tap.gesture);
  };

  const ground = useMemo(
    () => (
      <>
        <Frame />
        <Floors />
      </>
    ),
    [],
  );

  return (
    <div class="qc-board" data-pencilling={aids.pencilling}>
      <svg ref={picture} viewBox={`0 0 ${BOARD} ${BOARD}`} aria-hidden="true">
        {ground}
        <Cloud stage={stage} />
        {playback.settled && !tried && !scene.view.hindsight && (
          <Footprints events={scene.events} />
        )}
        <Offers taps={marked} inHand={stage.mice.find(({ mouse }) => mouse === inHand)?.cell} />
        <Signs stage={stage} />
        {found && <circle class="qc-found" r="38" transform={translate(cellCentre(found))} />}
        <Walls walls={stage.walls} />
        <Trail stage={stage} />
        <Pieces stage={stage} event={playback.event} inHand={inHand} />
        <NearMisses stage={stage} />
        <Costs taps={marked} occupied={occupiedCells(stage)} />
        {playback.settled && !tried && <TurnedTiles events={scene.events} />}
        {gesture.mode === 'rotate' && <TileChoice taps={taps} tried={tried} />}
        {target && <circle class="qc-pending" r="20" transform={translate(cellCentre(target))} />}
        <Flourish event={playback.event} />
      </svg>
      <div inert={gesture.mode === 'dig'}>
        <Cells stage={stage} taps={marked} onTap={onTap} />
      </div>
      {gesture.mode === 'dig' &&
        offered(scene, 'dig').map((dig) => (
          <button
            key={dig.wall}
            type="button"
            class="qc-dig"
            style={squareOver(edgeCentre(dig.wall), DIG_TARGET)}
            aria-label={words().board.dig(cellOf(dig.wall), words().faces[faceOf(dig.wall)])}
            onClick={() => hand.play(dig)}
          >
            <Icon name="arch" />
          </button>
        ))}
    </div>
  );
}
