// Quantum Cat's rules panel, with a small corner of maze for each rule.
import type { ComponentChildren, VNode } from 'preact';
import type { Options } from '../../../game-kit/contract';
import { Rulebook } from '../../../game-kit/Rulebook';
import { ICONS, type IconName } from '../../../ui/Icon';
import { Cat, CatGhost } from '../art/Cat';
import { Mouse } from '../art/Mouse';
import { Box, Cheese, PawPrint, PawToken } from '../art/Props';
import { Claws, PencilMark, Shimmer } from '../art/Traces';
import { MouseHole, WallBody } from '../art/Wall';
import { hasInstantSetUp } from '../model/scene';
import { gameText } from '../text';

/** Three cells by two, in reading order. */
function Corner({ cells, children }: { cells: ComponentChildren[]; children?: VNode }): VNode {
  return (
    <svg viewBox="-30 -30 180 120" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5].map((at) => (
        <g key={at} transform={`translate(${(at % 3) * 60} ${at < 3 ? 0 : 60})`}>
          <path d="M-30-30h60v60h-60z" fill={at % 2 ? '#f3e2bd' : '#fbf0d6'} />
          <g transform="scale(.86)">{cells[at]}</g>
        </g>
      ))}
      {children}
    </svg>
  );
}

function Sign({ name }: { name: IconName }): VNode {
  return (
    <g class="qc-turn-badge" transform="scale(1.5)" style={{ '--gold': '#ffd24a' }}>
      <circle r="16" />
      <path d={ICONS[name]} transform="translate(-12 -12)" />
    </g>
  );
}

function Price({ cheeses }: { cheeses: number }): VNode {
  return (
    <>
      <g transform="translate(12) scale(.8)">
        <Cheese />
      </g>
      <text x="-28" y="11" font-size="30" font-weight="800" fill="#33202b">
        {cheeses}
      </text>
    </>
  );
}

const cat = <Cat />;
const cheese = <Cheese />;
const mee = <Mouse mouse="mee" />;
const golott = <Mouse mouse="golott" />;
const shimmer = <Shimmer />;
const claws = <Claws />;
const guess = <PencilMark />;
const ghost = <CatGhost />;
const prints = (
  <g fill="#b08a55" transform="rotate(90) scale(.5)">
    <PawPrint />
  </g>
);
const walls = (
  <g>
    <g transform="translate(90) rotate(90)">
      <WallBody hole={false} barrier={false} />
    </g>
    <g transform="translate(90 60) rotate(90)">
      <WallBody hole barrier={false} />
    </g>
    <g transform="translate(90 60) scale(1.5)">
      <MouseHole />
    </g>
  </g>
);
const barrier = (
  <g transform="translate(30) rotate(90)">
    <WallBody hole={false} barrier />
  </g>
);
const token = (paws: number): VNode => <PawToken paws={paws} faceUp />;
const sign = (name: IconName): VNode => <Sign name={name} />;
const price = (cheeses: number): VNode => <Price cheeses={cheeses} />;
const box = (open: boolean): VNode => <Box open={open} />;
const fifth = <Mouse mouse="schroedinger" />;

export function Rules({ options }: { options: Options }): VNode {
  const cloudy = options.cloud !== false;
  const instant = hasInstantSetUp(options);
  const setUp = <Corner cells={[mee, null, cheese, cheese, ghost, golott]} />;
  const pictures = {
    setUp: !instant && setUp,
    instantSetUp: instant && setUp,
    walls: <Corner cells={[prints, cat, null, mee, prints, cheese]}>{walls}</Corner>,
    cat: <Corner cells={[token(1), token(2), token(4), cat, prints, golott]} />,
    mice: <Corner cells={[mee, prints, cheese, null, golott, prints]} />,
    rotating: <Corner cells={[null, mee, sign('clockwise'), sign('anticlockwise'), cheese]} />,
    powers: <Corner cells={[sign('arch'), sign('lock'), sign('eye'), ...[2, 3, 4].map(price)]} />,
    cloud: cloudy && <Corner cells={[shimmer, shimmer, claws, shimmer, claws, mee]} />,
    pencil: !cloudy && <Corner cells={[guess, null, null, null, guess, mee]} />,
    schroedinger: options.schroedinger === true && (
      <Corner cells={[mee, prints, box(false), null, box(true), fifth]} />
    ),
    tunnelling: options.tunnelling === true && (
      <Corner cells={[cat, prints, golott]}>{barrier}</Corner>
    ),
    ending: <Corner cells={[mee, cheese, sign('cup'), cat, golott, sign('cup')]} />,
  };
  return (
    <Rulebook
      book={gameText().rulebook}
      pictures={pictures}
      source="citroncocojeu.com/quantum-cat"
    />
  );
}
