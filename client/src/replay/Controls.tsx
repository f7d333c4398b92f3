// The slider and the buttons that move through a replay.
import type { ComponentChildren, VNode } from 'preact';
import { text } from '../text';
import type { Playback } from './playback';

const GLYPHS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'm15 5-7 7 7 7',
  play: 'M7 4v16l13-8z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  next: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
};

function ControlButton({
  name,
  onPress,
}: {
  name: keyof typeof GLYPHS;
  onPress: () => void;
}): VNode {
  const label = text().replay.controls[name];
  const main = name === 'play' || name === 'pause';
  return (
    <button
      type="button"
      class={main ? 'button primary' : `button ${name}`}
      aria-label={label}
      title={label}
      onClick={onPress}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[name]} />
      </svg>
    </button>
  );
}

interface Props {
  playback: Playback;
  /** Drawn under the slider. */
  graph?: ComponentChildren;
  /** Stands in place of the buttons for the two ends, which the slider also reaches. */
  children?: ComponentChildren;
}

export function Controls({ playback, graph, children }: Props): VNode {
  const { first, last, playing, speed, goTo, move } = playback;
  const step = playback.better?.step ?? playback.step;
  const words = text().replay;
  return (
    <>
      <div
        class="replay-track"
        style={{ '--at': Math.max(0, step - first) / Math.max(1, last - first) }}
      >
        {graph}
        <input
          type="range"
          min={first}
          max={last}
          value={step}
          aria-label={words.position}
          aria-valuetext={words.step({ step, last })}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="replay-keys">
        {children || <ControlButton name="first" onPress={() => goTo(0)} />}
        <ControlButton name="previous" onPress={() => move(-1)} />
        <ControlButton name={playing ? 'pause' : 'play'} onPress={playback.playOrPause} />
        <ControlButton name="next" onPress={() => move(1)} />
        {!children && <ControlButton name="last" onPress={() => goTo(last)} />}
        <button
          type="button"
          class="button"
          aria-label={`${words.speed} ${speed}×`}
          title={words.speed}
          onClick={playback.changeSpeed}
        >
          {speed}×
        </button>
      </div>
    </>
  );
}
