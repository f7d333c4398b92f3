// The player's input: the selected tool, and the wagon that it points at.
import { useRef, useState } from 'preact/hooks';
import type { ShuntAction } from '../../../generated/protocol';
import type { ShuntTableProps } from '../model/scene';

export type Tool = 'shunt' | 'uncouple';

export interface ToolInput {
  tool: Tool;
  /** The place pointed at or focused. */
  aim: number | null;
  /** The tool can be used there. */
  aimIsLegal: boolean;
  offer(type: ShuntAction['type'], index?: number): ShuntAction | undefined;
  point(index: number | null): void;
  take(tool: Tool): void;
  play(action: ShuntAction | undefined): void;
}

export function useToolInput(
  { scene, pending, enqueue }: ShuntTableProps,
  skip: () => void,
): ToolInput {
  const [taken, take] = useState<Tool>('shunt');
  const [aim, point] = useState<number | null>(null);
  const lastPlace = useRef<number | string>();
  const offer: ToolInput['offer'] = (type, index) =>
    scene.legal.find(
      (action) =>
        action.type === type &&
        (index === undefined || ('index' in action && action.index === index)),
    );
  const tool = offer(taken) ? taken : 'shunt';
  const play: ToolInput['play'] = (action) => {
    skip();
    if (!action) return;
    // Until its receipt the train has not moved, so a tap on the same wagon is the same intent.
    const place = 'index' in action ? action.index : action.type;
    if (pending && place === lastPlace.current) return;
    lastPlace.current = place;
    take('shunt');
    enqueue(action);
  };
  return { tool, aim, aimIsLegal: aim !== null && !!offer(tool, aim), offer, point, take, play };
}
