// The last chat line that this player has read in each room, and whether chat is muted.
import { preference } from '../browser/preference';
import { me } from '../player/me';

const RECORD = 'chat';
const ROOMS_KEPT = 50;

export const muted = preference('chatMuted', [false, true]);

function marks(): [string, unknown][] {
  return Object.entries(me.recall(RECORD).read ?? {});
}

export function lastRead(code: string): number {
  return Number(marks().find(([room]) => room === code)?.[1] ?? 0);
}

export function markRead(code: string, line: number): void {
  const others = marks().filter(([room]) => room !== code);
  const read = Object.fromEntries([...others, [code, line]].slice(-ROOMS_KEPT));
  me.remember(RECORD, { read });
}
