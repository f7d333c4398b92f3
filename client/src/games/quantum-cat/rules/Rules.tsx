// Quantum Cat's rules panel, with a corner of the board for each rule.
import type { ComponentProps, VNode } from 'preact';
import type { Options } from '../../../game-kit/contract';
import { Rulebook } from '../../../game-kit/Rulebook';
import type { House } from '../../../generated/protocol';
import { formatAll } from '../../../i18n/format';
import { Box, PawToken, PencilMark } from '../art/Props';
import { Sign, TurnArrow } from '../board/Marks';
import { houseIn } from '../model/house';
import { hasInstantSetUp } from '../model/scene';
import { Diagram } from '../picture/Diagram';
import { POWERS } from '../sentences/house';
import { gameText } from '../text';

function corner(sketch: Omit<ComponentProps<typeof Diagram>, 'frame'>): VNode {
  return <Diagram frame={['a9', 3, 2]} {...sketch} />;
}

const token = (paws: number): VNode => (
  <g transform="scale(.6)">
    <PawToken paws={paws} />
  </g>
);
const cost = (points: number): VNode => <Sign label={points} />;

function bookFor(house: House) {
  const { rulebook: book, house: words } = gameText();
  const { chapters } = book;
  const { mice, cheeses, bonus_paw: bonus, prices } = house;
  const bought = POWERS.flatMap((power) =>
    prices[power] ? book.prices[power]({ price: prices[power] }) : [],
  );
  const cat = [
    chapters.cat.text,
    book.tokens({ tokens: formatAll(house.paws) }),
    bonus ? words.bonus({ paws: bonus }) : '',
  ];
  return {
    goal: book.goal({ cheeses }),
    credits: book.credits,
    chapters: {
      ...chapters,
      setUp: { ...chapters.setUp, text: chapters.setUp.text({ mice, cheeses }) },
      instantSetUp: {
        ...chapters.instantSetUp,
        text: chapters.instantSetUp.text({ mice, cheeses }),
      },
      cat: { ...chapters.cat, text: cat.join(' ') },
      mice: { ...chapters.mice, text: chapters.mice.text({ points: house.points }) },
      seen: { ...chapters.seen, text: words.seenEvery({ rounds: house.seen_every ?? 0 }) },
      powers: {
        ...chapters.powers,
        text: [...bought, chapters.powers.text].join(' '),
        house: prices.force ? chapters.powers.house : undefined,
      },
      ending: { ...chapters.ending, house: chapters.ending.house({ rounds: house.quiet_rounds }) },
    },
  };
}

export function Rules({ options }: { options: Options }): VNode {
  const house = houseIn(options);
  const cloudy = options.cloud !== false;
  const instant = hasInstantSetUp(options);
  const tokenFor = (steps: number): VNode | undefined =>
    house.paws.filter((paws) => paws >= steps).map(token)[0];
  const setUp = corner({ mice: { mee: 'a9' }, cheeses: 'c9 b8', walls: 'a9s', holes: 'b9e' });
  const pictures = {
    setUp: !instant && setUp,
    instantSetUp: instant && setUp,
    walls: corner({
      walls: 'b9e a9s',
      holes: 'b8e',
      mice: { mee: 'b8' },
      cheeses: 'c8',
      rest: { cat: 'b9' },
    }),
    cat: corner({
      walls: 'a9s b9s',
      mice: { golott: 'b8' },
      rest: { cat: 'a9' },
      marks: { b9: tokenFor(1), c9: tokenFor(2), c8: tokenFor(3) },
    }),
    mice: corner({
      holes: 'a9e',
      walls: 'b9s',
      mice: { mee: 'a9' },
      cheeses: 'c8',
      marks: { b9: cost(1), c9: cost(2), a8: cost(1), b8: cost(2) },
    }),
    rotating: house.rotations && (
      <Diagram
        frame={['a9', 4.5, 3]}
        walls="a9n a9w b9n"
        holes="c8e"
        mice={{ kemorty: 'a9' }}
        cheeses="c7"
        marks={{ b8: <TurnArrow way="clockwise" /> }}
      />
    ),
    seen:
      house.seen_every !== null &&
      corner({ mice: { mee: 'a9' }, cloud: 'c8', rest: { cat: 'c8' } }),
    powers:
      POWERS.some((power) => house.prices[power]) &&
      corner({
        holes: 'a9s',
        mice: { rat_bien: 'a9' },
        rest: { cat: 'c9' },
        marks: { b8: token(2) },
      }),
    cloud:
      cloudy &&
      corner({
        cloud: 'a9 b9 a8 b8 a7',
        likely: 'a9 b9',
        mice: { mee: 'c8' },
        marks: { c9: <Sign grade={2} label="1" /> },
      }),
    pencil:
      !cloudy && corner({ mice: { mee: 'c8' }, marks: { a9: <PencilMark />, b8: <PencilMark /> } }),
    schroedinger:
      options.schroedinger === true &&
      corner({
        mice: { mee: 'a9', schroedinger: 'c8' },
        marks: { b9: <Box open={false} />, b8: <Box open /> },
      }),
    tunnelling:
      options.tunnelling === true &&
      corner({
        barriers: 'a9e a8e',
        mice: { golott: 'c9' },
        rest: { cat: 'a9' },
        marks: { b9: cost(2) },
      }),
    ending: corner({ mice: { mee: 'a9', kemorty: 'b8', golott: 'c9' }, rest: { cheering: true } }),
  };
  return (
    <Rulebook book={bookFor(house)} pictures={pictures} source="citroncocojeu.com/quantum-cat" />
  );
}
