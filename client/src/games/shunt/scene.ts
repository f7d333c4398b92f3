// Shunt's share of the shared table types.
import type { ShuntEvent } from '../../generated/protocol';
import type { SceneOf, TableProps } from '../game';

export type ShuntScene = SceneOf<'shunt'>;
export type ShuntTableProps = TableProps<'shunt'>;
export type Scoring = Extract<ShuntEvent, { points: number }>;

export function isScoring(event: ShuntEvent | null): event is Scoring {
  return event !== null && 'points' in event;
}
