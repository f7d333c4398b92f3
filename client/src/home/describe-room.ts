// What a row in a list of rooms says: what the room is, and what waits in it.
import { muted } from '../chat/read-marks';
import { describeClock } from '../clock/format';
import { dayOf } from '../daily/daily-games';
import { entryOf, rulesMark } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { formatList, longDate, timeAgo } from '../i18n/format';
import { playerName, text } from '../text';

export type Awaited = 'challenge' | 'turn' | 'rematch' | 'chat';

export function hasUnreadChat(card: RoomCard): boolean {
  return card.unread_chat && !muted.value;
}

/** What a person is waiting for from this player. A robot or a puzzle waits for nothing. */
export function awaited(card: RoomCard): Awaited | null {
  const { challenge, seats } = card;
  if (card.one_device) return null;
  const own = seats.find(({ you }) => you);
  const person = seats.find(({ you, name, bot }) => !you && name !== null && !bot);
  if (challenge && !challenge.from_you && !challenge.declined && !own) return 'challenge';
  if (person && card.your_turn) return 'turn';
  if (person?.wants_rematch && own && !own.wants_rematch) return 'rematch';
  return hasUnreadChat(card) ? 'chat' : null;
}

export function roomStatus(card: RoomCard): string {
  const words = text().home.roomStatus;
  const { phase, seats, outcome, challenge } = card;
  const own = seats.find(({ you }) => you);
  const duel = own && seats.length > 1 && !card.one_device;
  const waits = awaited(card);
  if (waits && waits !== 'turn') return words[waits];
  if (challenge?.from_you) return words[challenge.declined ? 'declined' : 'challengeSent'];
  if (phase === 'waiting') return text().waiting.freeSeat;
  if (duel && card.your_turn) return text().room.yourTurn;
  if (!outcome) return words[duel ? 'theirTurn' : 'underWay'];
  if (duel && own.wants_rematch) return words.rematchAsked;
  if (outcome.reason === 'voided') return text().club.voided;
  if (!duel || outcome.reason === 'abandoned') return words.over;
  if (!outcome.winner) return words.drawn;
  return words[outcome.winner === own.seat ? 'won' : 'lost'];
}

function variant({ game, options }: RoomCard): string | undefined {
  return entryOf(game).describeRoom?.(options);
}

/** Who the game is with, or which puzzle it is. */
export function roomSubject(card: RoomCard): string {
  const words = text().home;
  const { seats, challenge } = card;
  if (dayOf(card)) return card.ranked ? words.rankedDaily : words.dailyPractice;
  if (card.one_device) return text().oneDevice.start;
  if (seats.length === 1) return variant(card) ?? words.solo;
  if (challenge && awaited(card) === 'challenge')
    return text().challenge.challengesYou({ name: challenge.name });
  const others = seats
    .filter(({ name, you }) => name !== null && !you)
    .map((seat) => (seat.deleted ? text().room.formerPlayer : playerName(seat)));
  if (others.length > 0) return words.against({ names: formatList(others) });
  return challenge ? words.against({ names: challenge.name }) : words.nobodyYet;
}

export function roomDetail(card: RoomCard): string {
  const day = dayOf(card);
  if (day) return longDate(day);
  const timed = card.phase === 'waiting' && card.clock.type !== 'none';
  const time = timed ? describeClock(card.clock) : timeAgo(card.idle_ms);
  return [
    card.retry ? text().home.retry : card.seats.length > 1 && variant(card),
    rulesMark(card),
    time,
  ]
    .filter(Boolean)
    .join(' · ');
}
