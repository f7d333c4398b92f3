// Anything that stands on a track, and moves along it if it is given a route.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { duration, keyframes, routeOf, styleAt } from './motion';
import type { AnimationStep } from './steps';
import { upright } from './upright';

interface Props {
  class: string;
  along: number;
  lane?: number;
  /** The animation step during which it may move. */
  step?: AnimationStep;
  places?: number;
  children?: ComponentChildren;
}

export function Piece({ along, lane = 0, step, places = 0, ...rest }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const standing = upright.value;
  useLayoutEffect(() => {
    const route = step && routeOf(step, along, places);
    if (!route) return;
    const timing = { duration: duration(step), fill: 'forwards' } as const;
    const motion = element.current?.animate(keyframes(route, standing), timing);
    return () => motion?.cancel();
  }, [step, along, places, standing]);
  return (
    <div ref={element} class={`sh-piece ${rest.class}`} style={styleAt({ along, lane }, standing)}>
      {rest.children}
    </div>
  );
}
