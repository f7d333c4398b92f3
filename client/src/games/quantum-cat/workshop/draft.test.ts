// A rule set's link.
import { expect, test } from 'vitest';
import { USUAL_HOUSE, USUAL_TILES } from '../../../generated/protocol';
import { draftInLink, queryFor, USUAL } from './draft';

const draft = {
  ...USUAL,
  house: { ...USUAL_HOUSE, name: 'Chez Zoé 🐈 ???>>>', tiles: USUAL_TILES },
};
const query = queryFor(draft);

test.each(['', '.', ').', '&utm_source=mail'])(
  'a link with %j after it gives its rules back',
  (noise) => {
    expect(draftInLink(query + noise)).toEqual(draft);
  },
);

test('a link that is cut short anywhere is refused', () => {
  for (let end = '?rules='.length; end < query.length; end++)
    expect(draftInLink(query.slice(0, end))).toBe('damaged');
});

test('whatever a link holds, it is refused or can be shown', () => {
  let seed = 1;
  const below = (bound: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const odd = [null, 7, 'x', [], {}, [[]], [{}], [['+', 1]], { dig: [] }];
  const fields = [...Object.keys(draft.house), 'dogs'];
  for (let round = 0; round < 2000; round++) {
    const at = 7 + below(query.length - 7);
    const changed = query.slice(0, at) + String.fromCharCode(32 + below(200)) + query.slice(at + 1);
    const house = {
      ...draft.house,
      [String(fields[below(fields.length)])]: odd[below(odd.length)],
    };
    for (const read of [draftInLink(changed), draftInLink(queryFor({ ...draft, house }))]) {
      if (read === 'damaged') continue;
      expect(read?.house.paws.every(Number.isFinite)).toBe(true);
      expect((read?.house.tiles ?? []).flat().every((row) => typeof row === 'string')).toBe(true);
    }
  }
});
