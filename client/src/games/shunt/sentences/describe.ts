// Sentences about wagons, moves and scores, for display and for screen readers.
import type {
  Outcome,
  ShuntAction,
  ShuntEvent,
  ShuntView,
  Wagon,
} from '../../../generated/protocol';
import { formatList, formatNumber } from '../../../i18n/format';
import type { ToolInput } from '../input/tool-input';
import type { Scoring } from '../model/scene';
import { gameText } from '../text';

export function nameOf({ colour, gold }: Wagon): string {
  return gameText()[gold ? 'goldColours' : 'colours'][colour];
}

export function arithmetic(event: Scoring): string {
  const { line, goldFactor, chainFactor } = gameText();
  if (event.type === 'cleared') {
    return `${formatNumber(event.base)} + ${formatNumber(event.per_line)} × ${line({ line: event.line })}`;
  }
  const gold = event.gold > 1 ? [`${goldFactor} ${event.gold}`] : [];
  const chain = event.chain > 1 ? [`${chainFactor} ${event.chain}`] : [];
  return [formatNumber(event.base), ...gold, ...chain, line({ line: event.line })].join(' × ');
}

function describeAction(train: Wagon[], action: ShuntAction | undefined): string {
  if (!action || !('index' in action)) return '';
  const words = gameText().prompt;
  const first = train[0];
  const wagon = train[action.index];
  const next = train[action.index + 1];
  if (action.type === 'uncouple') return wagon ? words.remove({ wagon: nameOf(wagon) }) : '';
  const coupling =
    first && next ? ` ${words.couple({ one: nameOf(first), other: nameOf(next) })}` : '';
  return words.reverse({ count: action.index + 1 }) + coupling;
}

export function describePlace(view: ShuntView, index: number, action?: ShuntAction): string {
  const wagon = view.train[index];
  const ready = view.ready.includes(index) ? `, ${gameText().readyFlag}` : '';
  const name = wagon ? nameOf(wagon) + ready : gameText().freePlace;
  return `${index + 1}, ${name}. ${describeAction(view.train, action)}`.trim();
}

export function prompt(view: ShuntView, input: ToolInput, seated: boolean): string {
  const words = gameText().prompt;
  if (!seated) return words.watching;
  if (input.tool === 'shunt' && view.last_chance) return words.lastChance;
  if (input.aim !== null && input.aimIsLegal) {
    return describeAction(view.train, input.offer(input.tool, input.aim));
  }
  if (input.tool === 'uncouple') return words.uncouple;
  if (input.offer('call')) return words.lone;
  if (input.aim === 0) return words.first;
  return view.ready.length > 0 ? words.ready : words.shunt;
}

function describeEvent(event: ShuntEvent): string {
  const { events, emptyTrack, line } = gameText();
  switch (event.type) {
    case 'shunted':
      return events.shunted({ count: event.index + 1 });
    case 'uncoupled':
    case 'arrived':
      return events[event.type]({ wagon: nameOf(event.wagon) });
    case 'line_rose':
      return `${line({ line: event.line })}.`;
    default: {
      const cause =
        event.type === 'shipped' ? events.shipped({ count: event.wagons.length }) : emptyTrack;
      return `${cause}, ${arithmetic(event)} = ${formatNumber(event.points)}.`;
    }
  }
}

export function describeMove(newEvents: ShuntEvent[], view: ShuntView): string {
  if (newEvents.length === 0) return '';
  const words = gameText();
  return [
    ...newEvents.map(describeEvent),
    view.last_chance
      ? words.prompt.lastChance
      : `${words.room({ count: view.places - view.train.length })}.`,
    view.ready.length > 0 ? words.prompt.ready : '',
    words.events.train({ wagons: formatList(view.train.map(nameOf)) }),
  ].join(' ');
}

export function whyOver({ reason }: Outcome): string {
  const { reasons } = gameText().ending;
  const known: Partial<Record<Outcome['reason'], string>> = reasons;
  return known[reason] ?? reasons.finished;
}
