// The whole board as one SVG group. The table, the rules and the cover all draw it.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOARD } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { Cloud, Shadows } from './Cloud';
import { Pieces } from './Pieces';
import { Floors, Markings, NIGHT } from './Slabs';
import { Walls } from './Walls';

interface Props {
  snapshot: Snapshot;
  /** Drawn on the floor, under the walls and the pieces. */
  children?: ComponentChildren;
}

export function Scenery({ snapshot, children }: Props): VNode {
  const { spins, cloud, likelihood, walls } = snapshot;
  // A layer that has not changed is left alone, which keeps an animation's frames short.
  return (
    <>
      <rect class="qc-bench" width={BOARD} height={BOARD} rx="20" fill={NIGHT} />
      {useMemo(
        () => (
          <Floors />
        ),
        [],
      )}
      {useMemo(
        () => (
          <Cloud cloud={cloud} likelihood={likelihood} />
        ),
        [cloud, likelihood],
      )}
      {useMemo(
        () => (
          <Markings spins={spins} />
        ),
        [spins],
      )}
      {children}
      <Shadows snapshot={snapshot} />
      {useMemo(
        () => (
          <Walls walls={walls} />
        ),
        [walls],
      )}
      <Pieces snapshot={snapshot} />
    </>
  );
}
