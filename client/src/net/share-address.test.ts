// The address in a link that is shared.
import { expect, test } from 'vitest';
import { reachOf, shareBase } from './share-address';

test('an invite uses the public URL, else the page, and the LAN only in place of localhost', () => {
  const server = { version: '1', public_url: null, lan_url: 'http://192.168.1.4:8080' };
  const published = { ...server, public_url: 'https://example.org/games/' };
  expect(shareBase('http://localhost:8080/', published)).toBe('https://example.org/games/');
  expect(shareBase('http://127.0.0.1:8080/', server)).toBe('http://192.168.1.4:8080/');
  expect(shareBase('http://localhost.example.org/', server)).toBe('http://localhost.example.org/');
  expect(shareBase('http://localhost:8080/', null)).toBe('http://localhost:8080/');
});

test.each([
  ['computer', 'localhost 127.0.0.1 [::1] games.localhost'],
  ['network', '192.168.1.7 10.0.0.2 172.16.0.1 100.64.0.1 [fd00::1] laptop laptop.local nas.lan'],
  ['anywhere', 'example.org 10.example.org 172.32.0.1 100.128.0.1 203.0.113.9 [2001:db8::1]'],
])('a link reaches %s on %s', (reach, hosts) => {
  for (const host of hosts.split(' ')) expect(reachOf(`http://${host}:8080/`), host).toBe(reach);
});
