// The few grades in which the server's odds are shown.
import type { Cell } from '../../../generated/protocol';

export type Odds = Record<Cell, number>;
export const GRADES = [1, 2, 3] as const;
export type Grade = (typeof GRADES)[number];

/** The least risk of each grade. A smaller one is not drawn. */
const RISK_BOUNDS = [0.05, 0.2, 0.45];

export function riskGrade(risk = 0): Grade | undefined {
  return GRADES[RISK_BOUNDS.filter((bound) => risk >= bound).length - 1];
}

/** How far each cell stands above the cloud's faintest, from 0 to 1. An even cloud has no bright spot. */
export function brightness(likelihood: Odds): Odds {
  const chances = Object.values(likelihood);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  return Object.fromEntries(
    Object.entries(likelihood).map(([cell, chance]) => [cell, (chance - least) / most]),
  );
}

export function movedOdds(odds: Odds, move: (cell: Cell) => Cell): Odds {
  return Object.fromEntries(Object.entries(odds).map(([cell, chance]) => [move(cell), chance]));
}
