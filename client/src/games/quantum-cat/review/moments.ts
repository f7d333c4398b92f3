// The moments of a finished game that are worth going back to: near misses and catches.
import type { CatView, NearMiss } from '../../../generated/protocol';

export interface Moment extends NearMiss {
  kind: 'nearMiss' | 'caught';
  step: number;
}

/** `views` is the truth at each step. Each cell is named as it lay then. */
export function momentsOf(views: CatView[]): Moment[] {
  const misses: Moment[] = [];
  const catches: Moment[] = [];
  views.forEach(({ hindsight, eaten_mice, last_seen }, step) => {
    const near = hindsight?.near_misses ?? [];
    // Drops the near misses that an undo has removed.
    misses.splice(near.length);
    for (const miss of near.slice(misses.length)) misses.push({ ...miss, kind: 'nearMiss', step });
    for (const mouse of eaten_mice) {
      const isNew = !catches.some((caught) => caught.mouse === mouse);
      if (isNew && last_seen) catches.push({ ...last_seen, mouse, kind: 'caught', step });
    }
  });
  return [...misses, ...catches].sort((a, b) => a.step - b.step);
}
