// A button over each place of the track. They never move, so neither does the focus.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ShuntView } from '../../../generated/protocol';
import { shortcutOf } from '../../../ui/keys';
import type { ToolInput } from '../input/tool-input';
import { describePlace } from '../sentences/describe';
import { gameText } from '../text';
import { styleAt } from './motion';
import { upright } from './upright';

export function Places({ view, input }: { view: ShuntView; input: ToolInput }): VNode {
  const track = useRef<HTMLDivElement>(null);
  const [tabStop, setTabStop] = useState(1);

  const moveFocus = (event: KeyboardEvent): void => {
    const last = view.train.length - 1;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: tabStop - 1,
      ArrowUp: tabStop - 1,
      ArrowRight: tabStop + 1,
      ArrowDown: tabStop + 1,
      Home: 0,
      End: last,
    };
    const target = targets[shortcutOf(event)];
    if (target === undefined) return;
    event.preventDefault();
    track.current?.querySelectorAll('button')[Math.max(0, Math.min(last, target))]?.focus();
  };

  return (
    <div
      ref={track}
      class="sh-places"
      role="toolbar"
      aria-label={gameText().track}
      aria-orientation={upright.value ? 'vertical' : 'horizontal'}
      onKeyDown={moveFocus}
    >
      {Array.from({ length: view.places }, (_, index) => {
        const action = input.offer(input.tool, index);
        return (
          <button
            key={index}
            type="button"
            class="sh-piece"
            style={styleAt({ along: index, lane: 0 }, upright.value)}
            tabIndex={index === tabStop ? 0 : -1}
            data-focus-home={index === tabStop ? 'board' : undefined}
            aria-label={describePlace(view, index, action)}
            aria-disabled={!action}
            onPointerEnter={() => input.point(index)}
            onPointerLeave={() => input.point(null)}
            onFocus={(event) => {
              setTabStop(index);
              if (event.currentTarget.matches(':focus-visible')) input.point(index);
            }}
            onBlur={() => {
              if (input.aim === index) input.point(null);
            }}
            onClick={() => input.play(action)}
          />
        );
      })}
    </div>
  );
}
