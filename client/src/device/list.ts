// The current player's devices and unused links, kept fresh while they are shown.
import { useEffect, useState } from 'preact/hooks';
import type { DeviceList } from '../generated/protocol';
import { listDevices } from '../net/device-api';
import { me } from '../player/me';

const ASK_EVERY_MS = 2000;

/** Null until an answer has come that was asked for since `asOf` last changed. */
export function useDevices(asOf: unknown): DeviceList | null {
  const { token } = me;
  const [known, setKnown] = useState<{ list: DeviceList; token: string; asOf: unknown }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = token !== '';
    const ask = async (): Promise<void> => {
      const list = document.hidden ? null : await me.authorised(listDevices).catch(() => null);
      if (!isWanted) return;
      if (list) setKnown({ list, token, asOf });
      timer = setTimeout(ask, ASK_EVERY_MS);
    };
    if (isWanted) void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [token, asOf]);
  return known?.token === token && known.asOf === asOf ? known.list : null;
}
