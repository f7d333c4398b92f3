// Room codes as people type, paste and read them.

const CODE = /^[0-9A-Z]{12}$/;

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The code in a typed code or a pasted link. The server resolves look-alikes such as O and 0. */
export function parseCode(typed: string): string | null {
  const inLink = /\/r\/([^/?#\s]+)/i.exec(typed)?.[1];
  const code = unescaped(inLink ?? typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return CODE.test(code) ? code : null;
}

/** In fours, to be read aloud. */
export function groupCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
