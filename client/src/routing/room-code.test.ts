// Room codes.
import { expect, test } from 'vitest';
import { groupCode, parseCode } from './room-code';

test.each([
  'ABCD2345WXYZ',
  ' abcd 2345 wxyz\n',
  'abcd-2345–wxyz.',
  'ＡＢＣＤ2345WXYZ',
  'https://example.org/r/ABCD2345WXYZ',
  'Come and play: http://192.168.1.4:8080/games/r/abcd2345wxyz. See you!',
  '<https://example.org/r/ABCD2345WXYZ/?guest=1#top>',
  'https://example.org/r/abcd%202345%20wxyz',
  'abcd%202345%20wxyz',
  'https://example.org/r/ABCD2345WXYZ&fbclid=1',
  'https://example.org/r/ABCD2345WXYZ,see%20you',
])('%j names the room', (typed) => {
  expect(parseCode(typed)).toBe('ABCD2345WXYZ');
});

test.each(['', 'ABCD', 'ABCD2345WXYZ9', 'ÀBCD2345WXYZ', 'https://example.org/', '%'])(
  '%j names no room',
  (typed) => {
    expect(parseCode(typed)).toBeNull();
  },
);

test('a code is shown in fours', () => {
  expect(groupCode('ABCD2345WXYZ')).toBe('ABCD-2345-WXYZ');
});
