// When the page may say that it is your turn.
import { useLayoutEffect, useState } from 'preact/hooks';
import { pageVisible } from '../browser/page-visible';
import { isTableBusy } from '../game-kit/busy';

/** A hidden tab's timers may be held up for a minute, and it shows nothing that could be spoilt. */
const mustWait = (): boolean => isTableBusy.value && pageVisible.value;

/** Not until the table has shown the other's turn, since it gives away that the game goes on. */
export function useShownTurn(yourTurn: boolean): boolean {
  const [isShown, setShown] = useState(yourTurn);
  useLayoutEffect(() => {
    if (!yourTurn || !mustWait()) setShown(yourTurn);
  }, [yourTurn, mustWait()]);
  return yourTurn && isShown;
}
