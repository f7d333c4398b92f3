// The address in a link that is shared.
import { expect, test } from 'vitest';
import { shareBase } from './share-address';

test('an invite uses the public URL, else the page, and the LAN only in place of localhost', () => {
  const server = { version: '1', public_url: null, lan_url: 'http://192.168.1.4:8080' };
  const published = { ...server, public_url: 'https://example.org/games/' };
  expect(shareBase('http://localhost:8080/', published)).toBe('https://example.org/games/');
  expect(shareBase('http://127.0.0.1:8080/', server)).toBe('http://192.168.1.4:8080/');
  expect(shareBase('http://localhost.example.org/', server)).toBe('http://localhost.example.org/');
  expect(shareBase('http://localhost:8080/', null)).toBe('http://localhost:8080/');
});
