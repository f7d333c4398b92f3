// Gives each loop a colour, and keeps it from one move to the next as far as it can.
import { useMemo, useRef } from 'preact/hooks';
import type { Layout } from '../../../generated/protocol';

const PALETTE = [
  '#ffc94a',
  '#6cc4f5',
  '#ff8496',
  '#8fe388',
  '#c3a6ff',
  '#f5f1e6',
  '#ff8a47',
  '#3fe0d0',
  '#f08cf0',
  '#8096ff',
  '#c9a887',
  '#d6f04f',
];
const GOLDEN_ANGLE = 137.5;

export interface Shades {
  /** By loop. The thread's shade is always 0. */
  ofLoop: number[];
  /** By piece and segment, which a move does not change. */
  ofSegment: Map<string, number>;
}

export function colourOf(shade: number): string {
  return PALETTE[shade] ?? `hsl(${(shade * GOLDEN_ANGLE) % 360} 70% 72%)`;
}

/** Each shade goes to the loop that has most of the segments that had that shade before. */
export function shadeLoops(
  { cells, loops }: Pick<Layout, 'cells' | 'loops'>,
  before: Shades | null,
): Shades {
  const segments = cells.flatMap(({ piece, segments }) =>
    segments.map(({ loop }, index) => ({ id: `${piece}.${index}`, loop })),
  );
  const claims = new Map<string, { loop: number; shade: number; weight: number }>();
  for (const { id, loop } of segments) {
    const shade = before?.ofSegment.get(id);
    if (shade === undefined) continue;
    const key = `${loop} ${shade}`;
    claims.set(key, { loop, shade, weight: (claims.get(key)?.weight ?? 0) + 1 });
  }

  const given = new Map([[0, 0]]);
  const isFree = (shade: number): boolean => ![...given.values()].includes(shade);
  for (const { loop, shade } of [...claims.values()].sort((a, b) => b.weight - a.weight)) {
    if (!given.has(loop) && isFree(shade)) given.set(loop, shade);
  }
  const ofLoop = loops.map((_, loop) => {
    let shade = given.get(loop) ?? 0;
    while (!given.has(loop) && !isFree(shade)) shade++;
    given.set(loop, shade);
    return shade;
  });
  return { ofLoop, ofSegment: new Map(segments.map(({ id, loop }) => [id, ofLoop[loop] ?? 0])) };
}

export function useColours(layout: Layout): string[] {
  const shades = useRef<Shades | null>(null);
  return useMemo(() => {
    shades.current = shadeLoops(layout, shades.current);
    return shades.current.ofLoop.map(colourOf);
  }, [layout]);
}
