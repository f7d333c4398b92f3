// The heading of a finished game, and the sentence for an ending that its rules did not cause.
import './result.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ending } from '../generated/protocol';
import { describeRoomEnding, text } from '../text';
import { isTyping } from '../ui/keys';

interface Props {
  /** In a replay the focus stays on the playback buttons. */
  inReplay?: boolean;
  children: ComponentChildren;
}

/** Takes the focus as it appears, unless the player is typing. */
export function ResultHeading({ inReplay, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!inReplay && !isTyping()) heading.current?.focus({ preventScroll: true });
  }, [inReplay]);
  return (
    <h2 ref={heading} tabIndex={-1} data-focus-home="result">
      {children}
    </h2>
  );
}

/** Undefined if the game's own rules ended it. Deleting one's data resigns one's games. */
export function describeOutsideEnding(
  reason: Ending,
  loser: { name: string; deleted?: boolean },
): string | undefined {
  if (loser.deleted && reason === 'resigned') return text().room.leftForGood;
  return describeRoomEnding(reason, loser.name);
}

export function hasResult(reason: Ending): boolean {
  return reason !== 'abandoned' && reason !== 'voided';
}

/** The heading of a game that nobody won. `draw` is the game's own word for one. */
export function noWinner(reason: Ending, draw: string): string {
  return hasResult(reason) ? draw : text().room.noResult;
}
