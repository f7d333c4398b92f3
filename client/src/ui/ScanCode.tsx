// A link as a QR code, beside the code that can be typed in its place.
import type { VNode } from 'preact';
import { reachOf } from '../net/share-address';
import { groupCode } from '../routing/room-code';
import { text } from '../text';
import { QrCode } from './QrCode';

interface Props {
  title: string;
  code: string;
  link: string;
  qrLabel?: string;
}

export function ScanCode({ title, code, link, qrLabel }: Props): VNode {
  const words = text().waiting;
  const isForPhones = link !== '' && reachOf(link) !== 'computer';
  return (
    <div class="scan">
      {isForPhones && <QrCode content={link} label={qrLabel ?? words.qr} />}
      <div>
        <h2>{title}</h2>
        <p class="room-code" translate={false}>
          {groupCode(code)}
        </p>
        <p class="hint">{isForPhones ? words.scan : words.typeCode}</p>
      </div>
    </div>
  );
}
