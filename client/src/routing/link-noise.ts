// Removes what apps and sentences add to the end of a link.

export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Cuts at a parameter that was joined on wrongly, then drops closing punctuation. */
export function withoutNoise(text: string): string {
  return text.replace(/[?&#][\w;-]+=.*$/s, '').replace(/[^\p{L}\p{N}&]+$/u, '');
}

/** A query's fields. HTML mail may have turned `&` into `&amp;`. The first of a name counts. */
export function queryFields(query: string): Map<string, string> {
  const fields = [...new URLSearchParams(query.replaceAll('&amp;', '&'))].reverse();
  return new Map(fields.map(([name, value]) => [name, withoutNoise(value)]));
}
