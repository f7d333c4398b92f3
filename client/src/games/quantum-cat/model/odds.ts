// The few grades in which the server's odds are shown.
import type { Cell } from '../../../generated/protocol';

export type Odds = Record<Cell, number>;
export const GRADES = [1, 2, 3] as const;
export type Grade = (typeof GRADES)[number];

/** The least risk of each grade. A smaller one is not drawn. */
const RISK_BOUNDS = [0.05, 0.2, 0.45];
/** The same for the cloud, as multiples of an even share. */
const LIKELIHOOD_BOUNDS = [0, 0.6, 1.8];

export function riskGrade(risk: number): Grade | undefined {
  return GRADES[RISK_BOUNDS.filter((bound) => risk >= bound).length - 1];
}

export function likelihoodGrade(likelihood: Odds, cell: Cell): Grade | undefined {
  const share = (likelihood[cell] ?? -1) * Object.keys(likelihood).length;
  return GRADES[LIKELIHOOD_BOUNDS.filter((bound) => share >= bound).length - 1];
}

export function movedOdds(odds: Odds, move: (cell: Cell) => Cell): Odds {
  return Object.fromEntries(Object.entries(odds).map(([cell, chance]) => [move(cell), chance]));
}
