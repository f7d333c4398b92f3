// A replay's own panels: the choice of viewpoint, the latest event, and the key moments.
import type { VNode } from 'preact';
import type { ReplayState } from '../../../game-kit/contract';
import { Mouse } from '../art/Mouse';
import { Portrait } from '../art/Portrait';
import { Sprite } from '../art/Props';
import { Whisker } from '../art/Traces';
import type { CatScene } from '../model/scene';
import { turnsOf } from '../model/turns';
import { describeTurn } from '../sentences/describe';
import { gameText, MOUSE_NAMES } from '../text';
import type { Moment } from './moments';

interface Props {
  replay: ReplayState<'quantum_cat'>;
  moments: Moment[];
}

export function Viewpoints({ replay }: Pick<Props, 'replay'>): VNode {
  const { review } = gameText();
  return (
    <div class="qc-viewpoints">
      {[false, true].map((truth) => (
        <button
          key={truth}
          type="button"
          aria-pressed={truth === replay.truth}
          onClick={() => replay.showTruth(truth)}
        >
          <Portrait seat={truth ? 'cat' : 'mice'} />
          {truth ? review.truth : review.seen}
        </button>
      ))}
    </div>
  );
}

function describeMoment({ kind, mouse, cell }: Moment): string {
  const { review, events } = gameText();
  return (kind === 'caught' ? events.mouseEaten : review.nearMiss)(MOUSE_NAMES[mouse], cell);
}

export function Caption({ scene, replay, moments }: Props & { scene: CatScene }): VNode {
  const { log, review } = gameText();
  const moment = replay.truth && moments.find(({ step }) => step === replay.step);
  // The last turn that was played, which may belong to the round before the view's.
  const turns = turnsOf(scene.events);
  const turn = turns.at(turns.at(-1)?.events.length === 0 ? -2 : -1);
  const round = turn?.round ?? 0;
  const told =
    turn &&
    describeTurn({ ...turn, events: turn.events.filter(({ type }) => type !== 'paw_gained') });
  const newEvents = (scene.events.length > 0 && told?.at(-1)) || review.invitation;
  return (
    <p class="qc-caption" data-moment={Boolean(moment)}>
      <b>{round > 0 ? log.round(round) : log.setUp}</b>{' '}
      {moment ? describeMoment(moment) : newEvents}
    </p>
  );
}

export function Moments({ replay, moments }: Props): VNode {
  const { review, log } = gameText();
  const misses = moments.filter(({ kind }) => kind === 'nearMiss').length;
  const show = (step: number): void => {
    replay.showTruth(true);
    replay.goTo(step);
    document.querySelector('.qc-board')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section class="qc-log qc-moments" aria-label={review.moments}>
      <header>
        <h2>{review.moments}</h2>
        <span>{review.nearMisses(misses)}</span>
      </header>
      <ol>
        {moments.map((moment) => (
          <li key={`${moment.kind} ${moment.step} ${moment.mouse}`}>
            <button
              type="button"
              aria-current={moment.step === replay.step}
              onClick={() => show(moment.step)}
            >
              {moment.kind === 'caught' ? (
                <Portrait seat="cat" />
              ) : (
                <Sprite>
                  <Whisker />
                </Sprite>
              )}
              <span>
                <b>{log.round(moment.round)}</b> {describeMoment(moment)}
              </span>
              <Sprite>
                <Mouse mouse={moment.mouse} />
              </Sprite>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
