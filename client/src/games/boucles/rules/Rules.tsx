// The rules panels of both modes, pictured with pairs of real pieces.
import type { VNode } from 'preact';
import { Rulebook } from '../../../game-kit/Rulebook';
import type { Port } from '../../../generated/protocol';
import { Portrait, seatColour } from '../art/Token';
import { ENDS_PIECE, Face } from '../board/Face';
import { gameText } from '../text';

const GOLD = seatColour('first');
const PINK = seatColour('second');
const BLUE = '#6cc4f5';
const PALE = '#7fa9a2';

/** Each pair of digits is a segment, by its two ports. */
const SHAPES = { ends: '21 34 56 70', cross: '72 05 14 36', bends: '74 01 25 36' };

interface PieceProps {
  shape: keyof typeof SHAPES;
  /** The colours of its first segments. The others are pale. */
  colours?: string[];
  otherEnd?: string;
  changed?: boolean;
}

function Piece({ shape, colours = [], otherEnd, changed }: PieceProps): VNode {
  const strands = SHAPES[shape].split(' ').map((pair, index) => ({
    ports: [Number(pair[0]), Number(pair[1])] as [Port, Port],
    dye: { colour: colours[index] ?? PALE },
    otherDye: otherEnd ? { colour: otherEnd } : undefined,
  }));
  return (
    <div data-changed={changed}>
      <Face piece={shape === 'ends' ? ENDS_PIECE : 0} turns={0} strands={strands} />
    </div>
  );
}

function pair(left: VNode, right: VNode): VNode {
  return (
    <div class="bc-figure">
      {left}
      {right}
    </div>
  );
}

const pieces = pair(
  <Piece shape="cross" colours={[GOLD, BLUE, PINK]} />,
  <Piece shape="bends" colours={[GOLD]} />,
);

export function SolitaireRules(): VNode {
  const thread = [GOLD, GOLD, GOLD, GOLD];
  const pictures = {
    pieces,
    thread: pair(<Piece shape="ends" colours={[GOLD]} />, <Piece shape="cross" colours={[GOLD]} />),
    moves: pair(
      <Piece shape="cross" colours={[GOLD]} />,
      <Piece shape="bends" colours={[GOLD]} changed />,
    ),
    par: pair(
      <Piece shape="ends" colours={thread} />,
      <Piece shape="bends" colours={thread} changed />,
    ),
  };
  return <Rulebook book={gameText().solitaireRulebook} pictures={pictures} />;
}

export function DuelRules(): VNode {
  const ends = <Piece shape="ends" colours={[GOLD]} otherEnd={PINK} />;
  const pictures = {
    pieces,
    ends: pair(ends, <Piece shape="bends" />),
    running: pair(ends, <Piece shape="cross" colours={[GOLD]} />),
    closing: pair(<Portrait seat="first" />, <Portrait seat="second" />),
  };
  return <Rulebook book={gameText().duelRulebook} pictures={pictures} />;
}
