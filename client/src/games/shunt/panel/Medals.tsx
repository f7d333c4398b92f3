// After a daily: the medals, and the player's score beside the bot's, action by action.
import type { VNode } from 'preact';
import type { ShuntView, Target } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { scoreAfter, worstStretch } from '../model/target';
import { gameText } from '../text';

function Race({ own, bot }: { own: number[]; bot: number[] }): VNode {
  const words = gameText().target;
  const actions = Math.max(own.length, bot.length);
  const top = Math.max(1, ...own, ...bot);
  const curve = (pace: number[]): string =>
    [0, ...pace].map((score, after) => `${after},${100 - (100 * score) / top}`).join(' ');
  const isAhead = scoreAfter(own, actions) >= scoreAfter(bot, actions);
  const worst = isAhead ? undefined : worstStretch(own, bot);
  const verdict = worst
    ? words.fellBehind({
        from: worst.from,
        to: worst.to,
        own: formatNumber(worst.own),
        bot: formatNumber(worst.bot),
      })
    : isAhead
      ? words.ahead
      : words.stoppedEarly({ played: own.length, ranked: bot.length });
  return (
    <figure class="sh-race">
      <svg viewBox={`0 -3 ${actions} 106`} preserveAspectRatio="none" aria-hidden="true">
        {worst && <rect x={worst.from - 1} y="-3" width={worst.to - worst.from + 1} height="106" />}
        <polyline class="bot" points={curve(bot)} />
        <polyline points={curve(own)} />
      </svg>
      <p aria-hidden="true">
        <span>━ {words.you}</span> <span>┅ {words.bot}</span>
      </p>
      <figcaption>{verdict}</figcaption>
    </figure>
  );
}

interface Props {
  view: ShuntView;
  actions: number;
  target: Target;
}

export function Medals({ view, actions, target }: Props): VNode {
  const words = gameText().target;
  return (
    <section class="sh-target" aria-label={words.title}>
      <ul>
        {target.medals.map((needed, medal) => (
          <li key={medal} data-won={view.ranked_score >= needed}>
            <i aria-hidden="true">★</i>
            <span>
              {words.medals[medal]} <b>{formatNumber(needed)}</b>
              {view.ranked_score >= needed && <span class="visually-hidden"> {words.won}</span>}
            </span>
          </li>
        ))}
      </ul>
      {view.pace && target.pace && <Race own={view.pace.slice(0, actions)} bot={target.pace} />}
    </section>
  );
}
