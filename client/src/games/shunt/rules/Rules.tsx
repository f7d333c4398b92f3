// Shunt's rules panel, with a train before and after each rule.
import type { VNode } from 'preact';
import { Rulebook } from '../../../game-kit/Rulebook';
import type { Colour } from '../../../generated/protocol';
import { LocomotiveSide } from '../art/Locomotive';
import { INK, WagonSide } from '../art/Wagon';
import { gameText } from '../text';

const COLOURS: Colour[] = ['red', 'blue', 'green', 'violet'];

/** `wagons` are colours' initials, a capital for gold. The span from `from` to `to` is lit. */
function Train({
  wagons,
  from = 0,
  to = 0,
}: {
  wagons: string;
  from?: number;
  to?: number;
}): VNode {
  return (
    <>
      <rect x={80 + 80 * from} y="-6" width={80 * (to - from)} height="94" rx="12" fill="#fff8e6" />
      <path d="M-10 79H410" stroke="#9a7244" stroke-width="6" />
      <LocomotiveSide />
      {[...wagons].map((initial, index) => (
        <g key={index} transform={`translate(${80 + 80 * index})`}>
          <WagonSide
            colour={COLOURS.find((name) => name.startsWith(initial.toLowerCase())) ?? 'red'}
            gold={initial !== initial.toLowerCase()}
          />
        </g>
      ))}
    </>
  );
}

function change(before: VNode, after: VNode): VNode {
  return (
    <svg viewBox="-10 -20 420 270" aria-hidden="true">
      <path d="M-10-20h420v270H-10z" fill="#b5d48c" />
      {before}
      <path
        d="m176 102 24 22 24-22"
        fill="none"
        stroke={INK}
        stroke-width="9"
        stroke-linecap="round"
      />
      <g transform="translate(0 148)">{after}</g>
    </svg>
  );
}

export function Rules(): VNode {
  const pictures = {
    shunt: change(<Train wagons="rgbr" to={3} />, <Train wagons="bgrr" to={3} />),
    ship: change(<Train wagons="brrr" from={1} to={4} />, <Train wagons="b" />),
    arrive: change(<Train wagons="vgb" />, <Train wagons="vgbr" from={3} to={4} />),
    uncouple: change(<Train wagons="gvgb" from={1} to={2} />, <Train wagons="ggb" />),
    score: change(<Train wagons="bBbb" to={4} />, <Train wagons="" />),
    coupling: change(<Train wagons="rrgr" to={3} />, <Train wagons="grrr" from={1} to={4} />),
    blocks: change(<Train wagons="bBgb" to={3} />, <Train wagons="gBbb" from={1} to={4} />),
  };
  return <Rulebook book={gameText().rulebook} pictures={pictures} />;
}
