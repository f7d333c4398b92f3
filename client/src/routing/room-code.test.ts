// Room codes and invite addresses.
import { expect, test } from 'vitest';
import { shareBase } from '../net/share-address';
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

test('an invite uses the public URL, else the page, and the LAN only in place of localhost', () => {
  const server = { version: '1', public_url: null, lan_url: 'http://192.168.1.4:8080' };
  const published = { ...server, public_url: 'https://example.org/games/' };
  expect(shareBase('http://localhost:8080/', published)).toBe('https://example.org/games/');
  expect(shareBase('http://127.0.0.1:8080/', server)).toBe('http://192.168.1.4:8080/');
  expect(shareBase('http://localhost.example.org/', server)).toBe('http://localhost.example.org/');
  expect(shareBase('http://localhost:8080/', null)).toBe('http://localhost:8080/');
});
