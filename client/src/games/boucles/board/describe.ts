// Puts a piece into words, for screen readers in both modes.
import type { Port } from '../../../generated/protocol';
import { isolated } from '../../../i18n/messages';
import { gameText } from '../text';
import { ENDS_PIECE } from './Face';

export const portName = (port: Port): string => gameText().ports[port] ?? '';
export const joined = (parts: (string | false | null | undefined)[], by = ' '): string =>
  parts.filter(Boolean).join(by);

export function describePiece(
  piece: number,
  segments: { ports: [Port, Port]; note?: string | null }[],
): string {
  const links = segments.map(({ ports: [from, to], note }, index) => {
    const [first, second] = [portName(from), portName(to)];
    const isEnds = piece === ENDS_PIECE && index === 0;
    const phrase = isEnds
      ? gameText().ends({ first, second })
      : gameText().link({ from: first, to: second });
    return joined([phrase, note && `(${isolated(note)})`]);
  });
  return joined([gameText().piece({ piece }), ...links], ', ');
}
