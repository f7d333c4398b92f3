// The shared table types, narrowed to Shunt.
import type { SceneOf, TableProps } from '../../../game-kit/contract';
import type { ShuntEvent } from '../../../generated/protocol';

export type ShuntScene = SceneOf<'shunt'>;
export type ShuntTableProps = TableProps<'shunt'>;
export type Scoring = Extract<ShuntEvent, { points: number }>;

export function isScoring(event: ShuntEvent | null): event is Scoring {
  return event !== null && 'points' in event;
}
