// Lazily loads a component that only daily rooms show. Renders nothing in other rooms.
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomFrame, StateFrame } from '../generated/protocol';
import { dayOf, findDailyGame } from './daily-games';
import type { DailyRoom } from './InRoom';

type Parts = Record<'Badge' | 'Placing', ComponentType<DailyRoom>>;

interface Props {
  part: keyof Parts;
  room: RoomFrame;
  state: StateFrame;
}

export function DailySlot({ part, room, state }: Props): VNode | null {
  const [parts, setParts] = useState<Parts | null>(null);
  const day = state.seat && dayOf(room);
  const game = findDailyGame(room.game);
  useEffect(() => {
    // A failed load is ignored, since the game is playable without these components.
    if (day) import('./InRoom').then(setParts, () => setParts(null));
  }, [day]);
  if (!parts || !day || !game) return null;
  const Part = parts[part];
  return <Part game={game} day={day} code={room.room} state={state} />;
}
