// The cover picture: a toy train on a viaduct, at dusk.
import type { VNode } from 'preact';
import type { Wagon } from '../../../generated/protocol';
import { LocomotiveSide } from './Locomotive';
import { INK, WagonSide } from './Wagon';

const TRAIN: Wagon[] = [
  { colour: 'red', gold: false },
  { colour: 'blue', gold: true },
  { colour: 'green', gold: false },
  { colour: 'violet', gold: false },
];
const ARCHES = [0, 1, 2, 3, 4, 5].map((arch) => `M${14 + arch * 80} 231a26 22 0 0 1 52 0z`);

export function Cover(): VNode {
  return (
    <svg viewBox="0 0 480 230" aria-hidden="true">
      <path d="M0 0h480v230H0z" fill="#17596b" />
      <circle cx="372" cy="104" r="120" fill="#267482" />
      <circle cx="372" cy="104" r="82" fill="#4a9590" />
      <circle cx="372" cy="104" r="48" fill="#ffd98a" />
      <path d="M0 140q90-56 200-12t280-16v118H0z" fill="#8dbd7a" />
      <path d="M0 170q150-40 280-10t200-14v84H0z" fill="#b5d48c" />
      <g fill="#fff8e6">
        <circle cx="62" cy="105" r="7" />
        <circle cx="82" cy="94" r="10" />
        <path d="M108 96a11 11 0 0 1 4-21 14 14 0 0 1 25 1 10 10 0 0 1 2 20z" />
        <path d="M196 70a15 15 0 0 1 4-29 21 21 0 0 1 39-4 17 17 0 0 1 8 33z" opacity="0.8" />
      </g>
      <path d="M0 194h480v36H0z" fill="#dcab6b" />
      <path d={ARCHES.join('')} fill="#17596b" />
      <path d="M0 196h480" stroke={INK} stroke-width="5" />
      <g transform="translate(36 113) scale(1.04)">
        <LocomotiveSide />
        {TRAIN.map((wagon, index) => (
          <g key={wagon.colour} transform={`translate(${80 + index * 80})`}>
            <WagonSide {...wagon} />
          </g>
        ))}
      </g>
    </svg>
  );
}
