// The yard: the main track and its train, the siding and the depot.
import type { VNode } from 'preact';
import type { ShuntView, Wagon } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { Icon } from '../../../ui/Icon';
import { Depot, Locomotive } from '../art/Locomotive';
import { WagonArt } from '../art/Wagon';
import type { ToolInput } from '../input/tool-input';
import { isScoring } from '../model/scene';
import { gameText } from '../text';
import { HEAD } from './motion';
import { Piece } from './Piece';
import { Places } from './Places';
import type { AnimationStep } from './steps';
import { upright } from './upright';

interface Props {
  view: ShuntView;
  step: AnimationStep;
  input: ToolInput;
}

export function Yard({ view, step, input }: Props): VNode {
  const { event } = step;
  const { places } = view;
  const train = event?.type === 'arrived' ? [...step.train, event.wagon] : step.train;
  const aim = !event && input.aimIsLegal ? input.aim : null;
  const ready = event ? [] : view.ready;
  return (
    <div class="sh-yard" data-last-chance={view.last_chance && !event} data-beat={event?.type}>
      <div class="sh-ground" aria-hidden="true">
        <div class="sh-rails" />
        <div class="sh-rails sh-siding" />
        {event?.type === 'shunted' && <Piece class="sh-bend" along={event.index} />}
        {Array.from({ length: places }, (_, index) => (
          <Piece
            key={index}
            class={index < train.length ? 'sh-slot' : 'sh-slot free'}
            along={index}
          >
            <b class="sh-number">{index + 1}</b>
          </Piece>
        ))}
        {aim !== null && input.tool === 'shunt' && <Preview train={train} cut={aim} />}
        {ready.map((index) => (
          <Piece key={index} class="sh-ready" along={index}>
            {aim === null && index === ready[1] && <b class="sh-flag">{gameText().readyFlag}</b>}
          </Piece>
        ))}
        <Piece class="sh-vehicle" along={HEAD} step={step}>
          <Locomotive upright={upright.value} />
        </Piece>
        {train.map((wagon, index) => (
          <Piece key={index} class="sh-vehicle" along={index} step={step} places={places}>
            <WagonArt wagon={wagon} upright={upright.value} />
          </Piece>
        ))}
        <Piece class="sh-vehicle" along={HEAD} lane={1}>
          <Depot upright={upright.value} />
        </Piece>
        {aim !== null && input.tool === 'uncouple' && (
          <Piece class="sh-cut" along={aim}>
            <Icon name="cross" />
          </Piece>
        )}
        {isScoring(event) && (
          <Piece class="sh-vehicle" along={event.type === 'shipped' ? event.index + 1 : 2} lane={1}>
            <b key={event} class="sh-gain">
              +{formatNumber(event.points)}
            </b>
          </Piece>
        )}
      </div>
      <Places view={view} input={input} />
    </div>
  );
}

/** The section, its reversed image in the siding, and the two wagons that would be coupled. */
function Preview({ train, cut }: { train: Wagon[]; cut: number }): VNode {
  const couples = cut + 1 < train.length;
  return (
    <>
      <Piece class="sh-bend" along={cut} />
      {train.slice(0, cut + 1).map((wagon, index) => [
        <Piece key="section" class="sh-section" along={index} />,
        <Piece
          key="image"
          class={couples && index === 0 ? 'sh-image sh-coupled' : 'sh-image'}
          along={cut - index}
          lane={1}
        >
          <WagonArt wagon={wagon} upright={upright.value} />
        </Piece>,
      ])}
      {couples && (
        <>
          <Piece class="sh-coupled" along={cut + 1} />
          <Piece class="sh-link" along={cut + 0.6} lane={0.55}>
            <Icon name="link" />
          </Piece>
        </>
      )}
    </>
  );
}
