// Puts house rules into words: what differs from the usual game, and what a handicap changes.
import { handicapOf } from '../../../game-kit/checked-options';
import type { Options } from '../../../game-kit/contract';
import { type House, type Power, USUAL_HOUSE } from '../../../generated/protocol';
import { formatAll } from '../../../i18n/format';
import { houseIn } from '../model/house';
import { sideOf } from '../model/scene';
import { gameText } from '../text';

export const POWERS: Power[] = ['dig', 'force', 'reveal'];

export function differences(house: House, from: House = USUAL_HOUSE): string[] {
  const words = gameText().house;
  const [tokens, usualTokens] = [formatAll(house.paws), formatAll(from.paws)];
  const changed = POWERS.filter((power) => house.prices[power] !== from.prices[power]);
  const price = (power: Power): string => {
    const [name, cost] = [gameText().powers[power].name, house.prices[power]];
    return cost ? words.price({ power: name, price: cost }) : words.noPower({ power: name });
  };
  const hasPowers = POWERS.some((power) => house.prices[power]);
  const sentences = [
    house.cheeses !== from.cheeses && words.cheeses({ count: house.cheeses, usual: from.cheeses }),
    house.mice !== from.mice && words.mice({ count: house.mice, usual: from.mice }),
    house.points !== from.points && words.points({ count: house.points, usual: from.points }),
    tokens !== usualTokens && words.tokens({ tokens, usual: usualTokens }),
    house.bonus_paw !== from.bonus_paw &&
      (house.bonus_paw ? words.bonus({ paws: house.bonus_paw }) : words.noBonus),
    ...(hasPowers ? changed.map(price) : [changed.length > 0 && words.noPowers]),
    !house.rotations && from.rotations && words.noRotations,
    house.seen_every !== from.seen_every &&
      house.seen_every &&
      words.seenEvery({ rounds: house.seen_every }),
    house.quiet_rounds !== from.quiet_rounds && words.quietRounds({ rounds: house.quiet_rounds }),
    house.tiles && !from.tiles && words.ownTiles,
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

export function describeRules(options: Options): string[] {
  const handicap = handicapOf(options);
  const help = handicap
    ? [gameText().house.helped[sideOf(handicap.seat)]({ steps: handicap.steps })]
    : [];
  return [...help, ...differences(houseIn(options))];
}

export function describeHelp(helped: Options, unhelped: Options): string[] {
  return differences(houseIn(helped), houseIn(unhelped));
}
