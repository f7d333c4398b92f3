// Sentences about wagons, moves and scores, for the eye and for screen readers.
import type {
  Outcome,
  ShuntAction,
  ShuntEvent,
  ShuntView,
  Wagon,
} from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import type { ToolInput } from '../input/tool-input';
import type { Scoring } from '../model/scene';
import { words } from '../text';

export function nameOf({ colour, gold }: Wagon): string {
  const name = words().colours[colour];
  return gold ? words().golden(name) : name;
}

export function arithmetic(event: Scoring): string {
  const { line, goldFactor, chainFactor } = words();
  if (event.type === 'cleared') {
    return `${formatNumber(event.base)} + ${formatNumber(event.per_line)} × ${line(event.line)}`;
  }
  const gold = event.gold > 1 ? [`${goldFactor} ${event.gold}`] : [];
  const chain = event.chain > 1 ? [`${chainFactor} ${event.chain}`] : [];
  return [formatNumber(event.base), ...gold, ...chain, line(event.line)].join(' × ');
}

function describeAction(train: Wagon[], action: ShuntAction | undefined): string {
  if (!action || !('index' in action)) return '';
  const say = words().prompt;
  const [first, wagon, next] = [train[0], train[action.index], train[action.index + 1]];
  if (action.type === 'uncouple') return wagon ? say.remove(nameOf(wagon)) : '';
  const coupling = first && next ? ` ${say.couple(nameOf(first), nameOf(next))}` : '';
  return say.reverse(action.index + 1) + coupling;
}

export function describePlace(view: ShuntView, index: number, action?: ShuntAction): string {
  const wagon = view.train[index];
  const ready = view.ready.includes(index) ? `, ${words().readyFlag}` : '';
  const name = wagon ? nameOf(wagon) + ready : words().freePlace;
  return `${index + 1}, ${name}. ${describeAction(view.train, action)}`.trim();
}

export function prompt(view: ShuntView, input: ToolInput, seated: boolean): string {
  const say = words().prompt;
  if (!seated) return say.watching;
  if (input.tool === 'shunt' && view.last_chance) return say.lastChance;
  if (input.aim !== null && input.aimIsLegal) {
    return describeAction(view.train, input.offer(input.tool, input.aim));
  }
  if (input.tool === 'uncouple') return say.uncouple;
  if (input.offer('call')) return say.lone;
  if (input.aim === 0) return say.first;
  return view.ready.length > 0 ? say.ready : say.shunt;
}

function describeEvent(event: ShuntEvent): string {
  const { events, emptyTrack, line } = words();
  switch (event.type) {
    case 'shunted':
      return events.shunted(event.index + 1);
    case 'uncoupled':
    case 'arrived':
      return events[event.type](nameOf(event.wagon));
    case 'line_rose':
      return `${line(event.line)}.`;
    default: {
      const cause = event.type === 'shipped' ? events.shipped(event.wagons.length) : emptyTrack;
      return `${cause}, ${arithmetic(event)} = ${formatNumber(event.points)}.`;
    }
  }
}

export function describeMove(newEvents: ShuntEvent[], view: ShuntView): string {
  if (newEvents.length === 0) return '';
  const say = words();
  return [
    ...newEvents.map(describeEvent),
    view.last_chance ? say.prompt.lastChance : `${say.room(view.places - view.train.length)}.`,
    view.ready.length > 0 ? say.prompt.ready : '',
    say.events.train(view.train.map(nameOf).join(', ')),
  ].join(' ');
}

export function whyOver({ reason }: Outcome): string {
  const { reasons } = words().ending;
  const known: Partial<Record<Outcome['reason'], string>> = reasons;
  return known[reason] ?? reasons.finished;
}
