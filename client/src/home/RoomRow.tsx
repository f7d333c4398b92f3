// One room in a list, as a link to it.
import type { VNode } from 'preact';
import { registry } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { roomPath } from '../routing/route';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { awaited, hasUnreadChat, roomDetail, roomStatus, roomSubject } from './describe-room';

export function RoomRow({ card }: { card: RoomCard }): VNode {
  const { title, Cover } = registry[card.game].summary;
  const waits = awaited(card);
  return (
    <Link to={roomPath(card.room)} class="row">
      <span class="thumbnail" aria-hidden="true">
        <Cover />
      </span>
      <span class="row-text">
        <b>{title}</b> <span>{roomSubject(card)}</span> <small>{roomDetail(card)}</small>
        {waits !== 'chat' && hasUnreadChat(card) && (
          <small class="also-unread">
            <Icon name="chat" /> {text().home.roomStatus.chat}
          </small>
        )}
      </span>
      <span class={waits ? 'tag calling' : 'tag'}>{roomStatus(card)}</span>
    </Link>
  );
}
