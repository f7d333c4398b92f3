// A link as a QR code, beside the code that can be typed in its place.
import type { VNode } from 'preact';
import { groupCode } from '../routing/room-code';
import { text } from '../text';
import { QrCode } from './QrCode';

export function ScanCode({ title, code, link }: Record<'title' | 'code' | 'link', string>): VNode {
  const words = text().waiting;
  return (
    <div class="scan">
      <QrCode content={link} label={words.qr} />
      <div>
        <h2>{title}</h2>
        <p class="room-code" translate={false}>
          {groupCode(code)}
        </p>
        <p class="hint">{words.scan}</p>
      </div>
    </div>
  );
}
