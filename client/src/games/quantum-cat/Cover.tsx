// The cover: a corner of the real board, with Milton rising from his cloud.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Cat } from './art/Cat';
import { Scenery } from './picture/Scenery';
import { NIGHT } from './picture/Slabs';
import { sketched } from './picture/sketch';

const POSITION = sketched({
  walls: 'a4s b5e c6n d6w d4s e4e f6n f5e g4s h6n i5e h4e d3n b3n g7s e7s',
  holes: 'b5s c4e d5s f4s g5s h5e e6n a5n i4s',
  cheeses: 'a4 i4 c5',
  cloud: 'e6 f6 g6 h6 e5 f5 g5 h5 f4 g4 g7 f7 i6',
  likely: 'g5 f5 g6 f6',
  mice: { golott: 'b4', mee: 'd4', kemorty: 'f4', rat_bien: 'h4' },
});

export function Cover(): VNode {
  const shade = useId();
  return (
    <svg viewBox="0 0 480 230" aria-hidden="true">
      <rect width="480" height="230" fill={NIGHT} />
      <g transform="translate(240 108) rotate(-5) scale(.93) translate(-294 -274)">
        <Scenery snapshot={POSITION} />
      </g>
      {/* The title is set over the top left corner. */}
      <radialGradient id={shade} cx=".12" cy=".1" r=".62">
        <stop offset=".45" stop-color={NIGHT} stop-opacity=".94" />
        <stop offset="1" stop-color={NIGHT} stop-opacity="0" />
      </radialGradient>
      <rect width="480" height="230" fill={`url(#${shade})`} />
      <g transform="translate(350 84) rotate(-8) scale(2.3)">
        <Cat />
      </g>
    </svg>
  );
}
