// The player's input: the selected tool, and the wagon that it points at.
import { useState } from 'preact/hooks';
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
  { scene, pending, act }: ShuntTableProps,
  skip: () => void,
): ToolInput {
  const [taken, take] = useState<Tool>('shunt');
  const [aim, point] = useState<number | null>(null);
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
    // Never queued: until its receipt, the train on the screen is not the one that a tap would move.
    if (!pending) take('shunt');
    act(action);
  };
  return { tool, aim, aimIsLegal: aim !== null && !!offer(tool, aim), offer, point, take, play };
}
