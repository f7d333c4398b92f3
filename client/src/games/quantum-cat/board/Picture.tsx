// The board in motion: the drama's present beat, which moves in from the one before.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tile } from '../../../generated/protocol';
import type { Drama } from '../drama/director';
import { BOARD } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { LiftedTile } from '../picture/layers';
import { Scenery } from '../picture/Scenery';
import { Hindsight, Traces, Trail } from '../picture/Trail';
import { Effect } from './Effect';
import { animateChange, fadeIn } from './motion';

interface Props {
  drama: Drama;
  /** The beat's snapshot, as this viewer has asked to see it. */
  snapshot: Snapshot;
  lifted?: Tile;
  under?: ComponentChildren;
  over?: ComponentChildren;
}

export function Picture({ drama, snapshot, lifted, under, over }: Props): VNode {
  const { beat, transition } = drama;
  const picture = useRef<SVGSVGElement>(null);
  const drawn = useRef(beat.snapshot);
  useLayoutEffect(() => {
    const [board, before] = [picture.current, drawn.current];
    drawn.current = beat.snapshot;
    if (board && transition === 'move') animateChange(board, before, beat.snapshot, beat.ms);
    if (board && transition === 'fade') fadeIn(board);
  }, [beat.snapshot]);
  return (
    <svg ref={picture} viewBox={`0 0 ${BOARD} ${BOARD}`} aria-hidden="true">
      <LiftedTile.Provider value={lifted}>
        <Scenery snapshot={snapshot}>
          <Traces snapshot={snapshot} />
          {snapshot.trail.length > 0 && <Trail trail={snapshot.trail} />}
          {under}
        </Scenery>
        {!beat.flash && <Hindsight snapshot={snapshot} />}
        {over}
        <Effect beat={beat} />
      </LiftedTile.Provider>
    </svg>
  );
}
