// Quantum Cat in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import type { CatOptions } from '../../generated/protocol';
import { withText } from '../../i18n/current-language';
import { text } from '../../text';
import { Cover } from './Cover';
import { summaryText } from './text';

const summary: GameSummary = {
  title: 'Quantum Cat',
  blurb: () => summaryText().blurb,
  players: { least: 2, most: 2 },
  minutes: 20,
  age: 8,
  Cover,
  starts: [
    { type: 'invite', game: 'quantum_cat', label: () => text().home.create },
    { type: 'computer', game: 'quantum_cat', label: () => text().bot.play },
    {
      type: 'menu',
      label: () => summaryText().more,
      starts: [
        {
          type: 'bot',
          game: 'quantum_cat',
          level: 'easy',
          seat: 'mice',
          options: { coach: true },
          label: () => summaryText().learn,
          hint: () => summaryText().learnHint,
        },
        {
          type: 'bot',
          game: 'quantum_cat',
          level: 'easy',
          seat: 'cat',
          options: { coach: true },
          label: () => summaryText().learnCat,
          hint: () => summaryText().learnCatHint,
        },
        {
          type: 'bot',
          game: 'quantum_cat',
          level: 'easy',
          seat: 'mice',
          options: { preset: 'kitten', coach: true },
          label: () => summaryText().kitten,
          hint: () => summaryText().kittenHint,
        },
        {
          type: 'one_device',
          game: 'quantum_cat',
          label: () => text().oneDevice.start,
          hint: () => text().oneDevice.curtainHint,
        },
        {
          type: 'computer_form',
          game: 'quantum_cat',
          label: () => text().bot.choose,
          hint: () => text().bot.chooseHint,
        },
        {
          type: 'workshop',
          game: 'quantum_cat',
          label: () => text().workshop,
          hint: () => summaryText().workshopHint,
        },
      ],
    },
  ],
};

function markRules({ house, preset, handicap }: Partial<CatOptions>): string {
  const { kitten, houseRules } = summaryText();
  const rules = preset ? kitten : house && (house.name ?? houseRules);
  return [rules, handicap && text().handicap.mark].filter(Boolean).join(' · ');
}

export const quantumCatEntry = {
  summary,
  seats: ['cat', 'mice'],
  hasBot: true,
  secretSeat: 'cat',
  usualOptions: { setup: 'instant' },
  linkOptions: {
    maze: true,
    schroedinger: true,
    tunnelling: true,
    cloud: true,
    setup: true,
    coach: true,
    preset: true,
  } satisfies Partial<Record<keyof CatOptions, true>>,
  describeRoom: ({ coach }) => (coach ? summaryText().guided : ''),
  markRules,
  errors: () => summaryText().errors,
  workshop: () => withText('quantum-cat', import('./workshop/Workshop')),
  keepBoard: () => summaryText().keepBoard,
  load: async () => (await withText('quantum-cat', import('./game'))).quantumCat,
} satisfies GameEntry<'quantum_cat'>;
