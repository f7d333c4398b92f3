// What the server makes of some options, since the page holds no rules.
import { useEffect, useState } from 'preact/hooks';
import type { GameKind, Handicap, Seat } from '../generated/protocol';
import { checkOptions } from '../net/options-api';
import { type Problem, problemOf } from '../notices/problem';
import type { Options } from './contract';

interface Checked {
  options?: Options;
  problem?: Problem;
}

/** The last answer stays until the next has come. With no options, nothing is asked. */
export function useChecked(game: GameKind, options: Options | null): Checked {
  const [checked, setChecked] = useState<Checked>({});
  useEffect(() => {
    if (!options) return setChecked({});
    let isWanted = true;
    void checkOptions({ game, options })
      .then(
        (options) => ({ options }),
        (error) => ({ problem: problemOf(error) }),
      )
      .then((answer) => isWanted && setChecked(answer));
    return () => {
      isWanted = false;
    };
  }, [game, JSON.stringify(options)]);
  return checked;
}

export function handicapOf(options: Options): Handicap | undefined {
  return (options.handicap ?? undefined) as Handicap | undefined;
}

/** For when two people change sides, since the help stays with its person. */
export function withHelpSwapped(options: Options, seats: Seat[]): Options {
  const handicap = handicapOf(options);
  const seat = seats.find((each) => each !== handicap?.seat);
  return handicap ? { ...options, handicap: { ...handicap, seat } } : options;
}
