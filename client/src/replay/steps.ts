// Reads a replay's steps from one viewpoint: with secrets (`truth`), or as a spectator saw them.
import type { SceneOf } from '../game-kit/contract';
import type { GameKind, Picture, ReplayStep } from '../generated/protocol';

function pictureAt(steps: ReplayStep[], index: number, truth: boolean): Picture | null {
  return (truth ? steps[index]?.truth : steps[index]?.public) ?? null;
}

/** The nearest step in that direction at which this viewpoint sees a change. */
export function adjacentStep(
  steps: ReplayStep[],
  from: number,
  direction: 1 | -1,
  truth: boolean,
): number | undefined {
  for (let index = from + direction; steps[index]; index += direction) {
    if (pictureAt(steps, index, truth)) return index;
  }
  return undefined;
}

/** The scene at a step, with the whole log up to it and no legal action. */
export function sceneAt(
  steps: ReplayStep[],
  step: number,
  truth: boolean,
): SceneOf<GameKind> | null {
  const events: object[] = [];
  let view: object | undefined;
  for (let index = 0; index <= step; index++) {
    const picture = pictureAt(steps, index, truth);
    if (!picture) continue;
    events.splice(picture.events_from, events.length, ...picture.events);
    view = picture.view;
  }
  // One game's pictures all carry the same kind of view and event.
  return view ? ({ view, events, legal: [] } as SceneOf<GameKind>) : null;
}
