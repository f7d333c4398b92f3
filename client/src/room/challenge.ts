// Whether a room is keeping a seat for a challenged player.
import type { Challenge, RoomFrame } from '../generated/protocol';

export function pendingChallenge({ challenge }: RoomFrame): Challenge | null {
  return challenge && !challenge.declined ? challenge : null;
}
