// The solitaire's figures, and the list of loops from which one can be picked out.
import type { VNode } from 'preact';
import type { Layout, Par } from '../../../generated/protocol';
import { gameText } from '../text';

export function Tally({ layout, par }: { layout: Layout; par: Par | null }): VNode {
  const { tally } = gameText().solitaire;
  const segments = layout.loops.reduce((sum, length) => sum + length, 0);
  const figures = [
    ['loops', tally.loops, layout.loops.length],
    ['thread', tally.thread, `${layout.loops[0]}/${segments}`],
    ['changed', tally.changed, layout.changed],
    ['par', par?.proven ? tally.par : tally.bestKnown, par?.changed ?? '…'],
  ] as const;
  return (
    <dl class="bc-tally">
      {figures.map(([name, label, value]) => (
        <div key={name} data-figure={name}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface LoopsProps {
  loops: number[];
  colours: string[];
  picked: number | null;
  onPick: (loop: number | null) => void;
}

export function Loops({ loops, colours, picked, onPick }: LoopsProps): VNode {
  const { loopName, loopLength, tally } = gameText().solitaire;
  return (
    <ul class="bc-loops" aria-label={tally.loops}>
      {loops.map((length, loop) => (
        <li key={colours[loop]}>
          <button
            type="button"
            aria-label={`${loopName({ number: loop + 1 })}, ${loopLength({ length })}`}
            aria-current={loop === picked}
            style={{ '--colour': colours[loop] }}
            onPointerEnter={() => onPick(loop)}
            onPointerLeave={(event) => {
              if (event.pointerType !== 'touch') onPick(null);
            }}
            onClick={() => onPick(loop)}
            onFocus={() => onPick(loop)}
            onBlur={() => onPick(null)}
          >
            {length}
          </button>
        </li>
      ))}
    </ul>
  );
}
