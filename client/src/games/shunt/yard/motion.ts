// The route of each vehicle during an animation step.
import type { AnimationStep } from './steps';

/** The locomotive's place on the main track, and the depot's on the siding. */
export const HEAD = -1;
const SAMPLES = 48;
/** The length of the bend into the siding, in wagons. */
const BEND = 2;
/** The times, from 0 to 1, by which the section is in the siding and the locomotive is clear. */
const BACKED = 0.6;
const CLEAR = 0.8;

export interface Spot {
  /** In places from the first wagon. */
  along: number;
  /** 0 on the main track, 1 on the siding. */
  lane: number;
  opacity?: number;
}

/** Where a vehicle is at a time from 0 to 1 within the step. */
type Route = (time: number) => Spot;

export function duration({ event }: AnimationStep): number {
  switch (event?.type) {
    case 'shunted':
      return 700 + 45 * event.index;
    case 'shipped':
      return 950;
    case 'cleared':
    case 'line_rose':
      return 750;
    default:
      return 380;
  }
}

/** Eases from 0 to 1 between two times. */
function phase(time: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, (time - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** Down the main track to the cut, round the bend, and back up the siding. */
function roundTheBend(distance: number, cut: number): Spot {
  const past = distance - cut;
  if (past <= 0) return { along: distance, lane: 0 };
  if (past >= BEND) return { along: cut - (past - BEND), lane: 1 };
  const angle = (past / BEND) * Math.PI;
  return { along: cut + Math.sin(angle) ** 3 / 5, lane: (1 - Math.cos(angle)) / 2 };
}

function shunted(index: number, cut: number): Route {
  return (time) => {
    const pushed = index + (cut + BEND) * phase(time, 0, BACKED);
    if (index === HEAD) {
      const back = phase(time, BACKED, CLEAR + 0.05);
      return { along: Math.min(pushed, cut) * (1 - back) + HEAD * back, lane: 0 };
    }
    const { along, lane } = roundTheBend(pushed, cut);
    return { along, lane: lane * (1 - phase(time, CLEAR, 1)) };
  };
}

function shipped(index: number, last: number): Route {
  return (time) => {
    const along = Math.max(HEAD, index - (last - HEAD) * phase(time, 0.35, 0.9));
    return { along, lane: phase(time, 0.1, 0.35), opacity: Math.min(1, 3 * (along - HEAD)) };
  };
}

function closingUp(index: number, gap: number): Route {
  return (time) => ({ along: index - gap * phase(time, 0.45, 0.95), lane: 0 });
}

/** Null for a vehicle that stands still. An arrival's index is the train's length. */
export function routeOf(
  { event, train }: AnimationStep,
  index: number,
  places: number,
): Route | null {
  switch (event?.type) {
    case 'shunted':
      return index <= event.index ? shunted(index, event.index) : null;
    case 'shipped': {
      const last = event.index + event.wagons.length - 1;
      if (index < event.index) return null;
      return index > last ? closingUp(index, event.wagons.length) : shipped(index, last);
    }
    case 'uncoupled':
      if (index !== event.index) return index > event.index ? closingUp(index, 1) : null;
      return (time) => ({ along: index, lane: phase(time, 0, 0.6), opacity: 1 - time ** 2 });
    case 'arrived':
      if (index !== train.length) return null;
      return (time) => ({
        along: places - (places - index) * phase(time, 0, 0.9),
        lane: 0,
        opacity: phase(time, 0, 0.25),
      });
    default:
      return null;
  }
}

/** A vehicle's box is one place long and one lane wide, so percentages place it. */
export function styleAt(spot: Spot, upright: boolean): { transform: string; opacity: number } {
  const [along, lane] = [(spot.along - HEAD) * 100, spot.lane * 100];
  const [x, y] = upright ? [lane, along] : [along, -lane];
  return { transform: `translate(${x}%, ${y}%)`, opacity: spot.opacity ?? 1 };
}

export function keyframes(route: Route, upright: boolean): Keyframe[] {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => styleAt(route(step / SAMPLES), upright));
}
