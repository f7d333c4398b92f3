// Keeps the screen from sleeping. Browsers allow it only over HTTPS, and older ones not at all.
import { useEffect } from 'preact/hooks';
import { pageVisible } from './page-visible';

export function useScreenAwake(wanted: boolean): void {
  // The browser lets go of the lock whenever the page is hidden.
  const isOn = wanted && pageVisible.value;
  useEffect(() => {
    if (!isOn || !('wakeLock' in navigator)) return;
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [isOn]);
}
