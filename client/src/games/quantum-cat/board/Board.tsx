// The board: the picture, layer on layer, with the buttons that lie over it.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../../generated/protocol';
import type { Aids } from '../input/aids';
import type { TurnInput } from '../input/turn-input';
import { BOARD, cellCentre, TILES, translate } from '../model/geometry';
import { selectedMouse, type Tap, tapsFor } from '../model/gesture';
import { type CatScene, offered } from '../model/scene';
import { BOX_CELL, type Snapshot, turned } from '../model/snapshot';
import { whyNotHere } from '../sentences/prompt';
import type { EventAnimation } from './animation';
import { Cells } from './Cells';
import { Cloud, Signs } from './Cloud';
import { Burst, Costs, Footprints, Offers, TileChoice, TurnedTiles } from './Marks';
import { Floors, Frame, Walls } from './Maze';
import { swingTile } from './motion';
import { Pieces } from './Pieces';
import { DigTargets, TurnTargets } from './Targets';
import { NearMisses, Trail } from './Trail';

interface Props {
  scene: CatScene;
  animation: EventAnimation;
  input: TurnInput;
  aids: Aids;
  pending: object | null;
}

function targetOf(action: object | null): Cell | null {
  if (action && 'to' in action) return String(action.to);
  return action && 'cell' in action ? String(action.cell) : null;
}

function occupiedCells({ mice, cheeses, cat, lastSeen, box }: Snapshot): Set<Cell | null> {
  return new Set([...mice.map(({ cell }) => cell), ...cheeses, cat, lastSeen, box && BOX_CELL]);
}

export function Board({ scene, animation, input, aids, pending }: Props): VNode {
  const { gesture } = input;
  const tried = gesture.mode === 'rotate' ? gesture.rotation : undefined;
  const snapshot = aids.decorate(tried ? turned(animation.snapshot, tried) : animation.snapshot);
  const taps = tapsFor(scene, gesture, input.eats);
  const marked = animation.settled && !pending && !aids.pencilling ? taps : new Map<Cell, Tap>();
  const selected = selectedMouse(gesture);
  const target = targetOf(pending);
  const found = scene.view.phase === 'over' && animation.settled ? snapshot.cat : null;

  const picture = useRef<SVGSVGElement>(null);
  const drawnSpins = useRef(snapshot.spins);
  useLayoutEffect(() => {
    for (const tile of TILES) {
      const quarters = (snapshot.spins[tile] ?? 0) - (drawnSpins.current[tile] ?? 0);
      if (quarters !== 0 && picture.current) swingTile(picture.current, tile, quarters);
    }
    drawnSpins.current = snapshot.spins;
  }, [snapshot.spins]);

  const onTap = (cell: Cell): void => {
    const tap = taps.get(cell);
    if (aids.pencilling) aids.toggleMark(cell, snapshot);
    if (aids.pencilling || pending) return;
    // A tap during an animation was aimed at an old position, so it only skips the animation.
    if (!animation.settled) input.begin(gesture);
    else if (!tap) input.refuse(whyNotHere(scene, gesture, cell));
    else if ('plan' in tap) input.play(...tap.plan);
    else input.begin(tap.gesture);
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
        <Cloud snapshot={snapshot} />
        {animation.settled && !tried && !scene.view.hindsight && (
          <Footprints events={scene.events} />
        )}
        <Offers
          taps={marked}
          selected={snapshot.mice.find(({ mouse }) => mouse === selected)?.cell}
        />
        <Signs snapshot={snapshot} />
        {found && <circle class="qc-found" r="38" transform={translate(cellCentre(found))} />}
        <Walls walls={snapshot.walls} />
        <Trail snapshot={snapshot} />
        <Pieces snapshot={snapshot} event={animation.event} selected={selected} />
        <NearMisses snapshot={snapshot} />
        <Costs taps={marked} occupied={occupiedCells(snapshot)} />
        {animation.settled && !tried && <TurnedTiles events={scene.events} />}
        {gesture.mode === 'rotate' && (
          <TileChoice rotations={offered(scene, 'rotate')} tried={tried} />
        )}
        {target && <circle class="qc-pending" r="20" transform={translate(cellCentre(target))} />}
        <Burst event={animation.event} />
      </svg>
      <div inert={gesture.mode === 'dig' || gesture.mode === 'rotate'}>
        <Cells snapshot={snapshot} taps={marked} onTap={onTap} />
      </div>
      {gesture.mode === 'dig' && <DigTargets scene={scene} input={input} />}
      {gesture.mode === 'rotate' && (
        <TurnTargets scene={scene} input={input} pending={pending !== null} />
      )}
    </div>
  );
}
