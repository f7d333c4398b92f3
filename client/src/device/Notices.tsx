// What a page says when this device has lost its player, or could not keep one.
import './device.css';
import type { VNode } from 'preact';
import { nothingIsKept } from '../player/cookie';
import { me } from '../player/me';
import { text } from '../text';

function Notice({ title, detail }: { title: string; detail: string }): VNode {
  return (
    <p class="device-notice" role="alert">
      <b>{title}</b> {detail}
    </p>
  );
}

export function NothingKeptNotice(): VNode | null {
  return nothingIsKept.value ? <Notice {...text().players.nothingKept} /> : null;
}

export function UnlinkedNotice(): VNode | null {
  const { title, why, startingAnew } = text().players.unlinked;
  return me.isUnlinked ? <Notice title={title} detail={`${why} ${startingAnew}`} /> : null;
}
