// Room and club codes as people type, paste and read them.
import { unescaped } from './link-noise';

const ROOM_CODE = /^[0-9A-Z]{12}$/;
/** A whole code that other words follow, as when an app takes them for part of the link. */
const LEADING_CODE = /^[0-9A-Z]{12}(?=[^\p{L}\p{N}])/iu;

function lettersAndDigits(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The code in a typed code or a pasted link. The server resolves look-alikes such as O and 0. */
export function parseCode(typed: string): string | null {
  const text = unescaped(/\/[rc]\/([^/?#\s]+)/i.exec(typed)?.[1] ?? typed);
  const code = lettersAndDigits(LEADING_CODE.exec(text)?.[0] ?? text);
  return ROOM_CODE.test(code) ? code : null;
}

/** In fours, to be read aloud. */
export function groupCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
