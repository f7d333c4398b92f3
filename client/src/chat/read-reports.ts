// Tells the server how far this player has read a room's chat, for My games on all their devices.
import { useEffect, useRef } from 'preact/hooks';
import { pageVisible } from '../browser/page-visible';
import { markChatRead } from '../net/api';
import { me } from '../player/me';

const DELAY_MS = 1000;

let lastReport: Promise<unknown> = Promise.resolve();

/** A list that is fetched after this no longer calls unread what has just been read. */
export function readReportsSent(): Promise<unknown> {
  return lastReport;
}

/** Reports `line` once it stops changing, or at once if the page is hidden or left. 0 is no line. */
export function useReadReport(code: string, line: number, connected: boolean): void {
  const marks = useRef({ read: 0, reported: 0 }).current;
  marks.read = line;
  const visible = pageVisible.value;
  const report = (): void => {
    if (marks.read <= marks.reported) return;
    marks.reported = marks.read;
    lastReport = me
      .authorised((token) => markChatRead(token, code, marks.read))
      .catch(() => {
        // It is sent again after a reconnect, or at the next visit.
        marks.reported = 0;
      });
  };
  useEffect(() => {
    if (!connected) return;
    if (!visible) return report();
    const timer = setTimeout(report, DELAY_MS);
    return () => clearTimeout(timer);
  }, [line, visible, connected]);
  useEffect(() => report, []);
}
