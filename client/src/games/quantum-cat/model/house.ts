// The house rules in force, as the server states them.
import type { Options } from '../../../game-kit/contract';
import {
  type CatOptions,
  type CatView,
  type House,
  USUAL_HOUSE,
} from '../../../generated/protocol';

export function houseOf({ house }: CatView): House {
  return house ?? USUAL_HOUSE;
}

/** From options that the server has checked. */
export function houseIn(options: Options): House {
  const { house, in_force } = options as Partial<CatOptions>;
  return { ...(in_force ?? house ?? USUAL_HOUSE), tiles: house?.tiles };
}
