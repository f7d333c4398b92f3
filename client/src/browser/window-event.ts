// Listens to the whole window for as long as a component is shown.
import { useLayoutEffect } from 'preact/hooks';

/**
 * `useEffect` waits for the next paint, and until then an event would be lost or would reach the
 * last render's listener.
 */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type, listener]);
}
