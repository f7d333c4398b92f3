// Whether the table is still acting out what has happened. A replay and the turn's alert wait for it.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export const isTableBusy = signal(false);

/** In a layout effect, so that the page around the table knows it in the same render's effects. */
export function useTableBusy(isBusy: boolean): void {
  useLayoutEffect(() => {
    isTableBusy.value = isBusy;
    return () => {
      isTableBusy.value = false;
    };
  }, [isBusy]);
}
