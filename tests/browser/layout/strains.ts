// What a person may do to a screen that the audit's visitors do not.

export const STRAINS = ['plain', 'wide-names', 'large-text'] as const;

/**
 * Run in a page, in place of the last strain. Wide names are 24 capital Ws, and large text has
 * them too. Answers false if the strain changes nothing.
 */
export function putUnder(strain: (typeof STRAINS)[number], names: string[]): boolean {
  const page = window as { widened?: Map<Node, [string, string]> };
  // The page may have written something else there since.
  for (const [node, [before, after]] of page.widened ?? [])
    if (node.nodeValue === after) node.nodeValue = before;
  page.widened = new Map();
  document.documentElement.style.fontSize = strain === 'large-text' ? '32px' : '';
  if (strain === 'plain') return true;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const before = node.nodeValue ?? '';
    const after = names.reduce((text, name) => text.replaceAll(name, 'W'.repeat(24)), before);
    if (after === before) continue;
    page.widened.set(node, [before, after]);
    node.nodeValue = after;
  }
  return strain === 'large-text' || page.widened.size > 0;
}
