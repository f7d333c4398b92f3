// Copies a result that spoils nothing: a date, a picture, a score, a place and a link to the leaderboard.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { copyFrom, useShareLink } from '../ui/ShareLink';
import { type DailyGame, leaderboardPath } from './daily-games';
import type { TimedLeaderboard } from './leaderboard';

interface Props {
  game: DailyGame;
  leaderboard: TimedLeaderboard;
  result: string;
}

export function ShareResult({ game, leaderboard, result }: Props): VNode {
  const [presses, setPresses] = useState(0);
  const [copied, setCopied] = useState<boolean | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const link = useShareLink(leaderboardPath(game, leaderboard.day));
  const words = text().daily;
  // After the render, since plain HTTP can only copy from a field that is on the page.
  useLayoutEffect(() => {
    if (presses > 0 && field.current) void copyFrom(field.current).then(setCopied);
  }, [presses]);

  const streak = leaderboard.day === leaderboard.today ? (leaderboard.record?.streak ?? 0) : 0;
  const lines = [
    `${words.title({ game: game.title })} · ${leaderboard.day}`,
    game.picture(leaderboard.you?.score ?? 0, leaderboard.target),
    streak > 1 ? `${result} · ${words.inARow({ days: streak })}` : result,
    link,
  ];
  return (
    <>
      <button
        type="button"
        class="button"
        aria-live="polite"
        onClick={() => setPresses(presses + 1)}
      >
        <Icon name={copied ? 'check' : 'copy'} />
        {copied ? text().waiting.copied : words.share}
      </button>
      {presses > 0 && (
        <textarea
          ref={field}
          readOnly
          rows={4}
          aria-label={words.shared}
          value={lines.join('\n')}
        />
      )}
      {copied === false && <p role="status">{words.copyByHand}</p>}
    </>
  );
}
