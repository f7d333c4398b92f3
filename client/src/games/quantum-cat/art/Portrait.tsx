// The face of each side.
import type { VNode } from 'preact';
import type { Seat } from '../../../generated/protocol';
import { Cat } from './Cat';
import { Mouse } from './Mouse';
import { Sprite } from './Props';

export function Portrait({ seat }: { seat: Seat }): VNode {
  return (
    <Sprite>
      {seat === 'cat' ? (
        <Cat />
      ) : (
        <>
          <g transform="translate(10 -9) scale(.72)">
            <Mouse mouse="kemorty" />
          </g>
          <g transform="translate(-8 8) scale(.8)">
            <Mouse mouse="mee" />
          </g>
        </>
      )}
    </Sprite>
  );
}
