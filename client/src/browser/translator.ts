// Keeps live text live under a browser's translator.
//
// A translator swaps text nodes for nodes of its own, and Preact would go on writing to the ones
// that left the page. So they are put back, emptied, beside their translation. When Preact next
// changes that element the translation is removed, and the translator sees new text.
import { options } from 'preact';

interface Translated {
  /** The element's children as Preact knows them. */
  own: Node[];
  foreign: Node[];
  /** What each text node said before it was emptied or merged with a neighbour. */
  texts: Map<Text, string>;
}

const translated = new WeakMap<Node, Translated>();

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, nextSibling } of [...changes].reverse()) {
    const added = new Set(addedNodes);
    children = children.filter((child) => !added.has(child));
    const index = nextSibling ? children.indexOf(nextSibling) : -1;
    children.splice(index < 0 ? children.length : index, 0, ...removedNodes);
  }
  return children;
}

function dropTranslation(parent: Node): void {
  const state = translated.get(parent);
  if (!state) return;
  translated.delete(parent);
  for (const [node, text] of state.texts) node.data = text;
  for (const node of state.foreign.filter((it) => it.parentNode === parent)) {
    for (const wrapped of state.own.filter((it) => node.contains(it))) {
      parent.insertBefore(wrapped, node);
    }
    parent.removeChild(node);
  }
}

function putTextBack(parent: Node, changes: MutationRecord[], all: MutationRecord[]): void {
  const known = translated.get(parent);
  const own = known?.own ?? childrenBefore(parent, changes);
  const isLost = (node: Node): boolean => node instanceof Text && node.parentNode !== parent;
  if (!known && !own.some(isLost)) return;

  const texts = known?.texts ?? new Map<Text, string>();
  let next: Node | null = null;
  for (const node of [...own].reverse()) {
    if (node instanceof Text && !texts.has(node)) {
      const rewritten = all.find(({ target }) => target === node);
      texts.set(node, rewritten?.oldValue ?? node.data);
    }
    if (isLost(node)) {
      node.nodeValue = '';
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) next = node;
  }
  const foreign = [...parent.childNodes].filter((node) => !own.includes(node));
  translated.set(parent, { own, foreign, texts });
  // As after "Show original".
  if (foreign.length === 0) dropTranslation(parent);
}

function afterOutsider(records: MutationRecord[]): void {
  const byParent = new Map<Node, MutationRecord[]>();
  for (const record of records.filter(({ type }) => type === 'childList')) {
    byParent.set(record.target, [...(byParent.get(record.target) ?? []), record]);
  }
  for (const [parent, changes] of byParent) putTextBack(parent, changes, records);
}

function afterRender(records: MutationRecord[]): void {
  for (const { target } of records) {
    if (target instanceof Text && target.parentNode) {
      translated.get(target.parentNode)?.texts.delete(target);
    }
  }
  for (const { target } of records) {
    dropTranslation(target instanceof Text ? (target.parentNode ?? target) : target);
  }
}

/** Call it after the first render. Any change made between two renders counts as an outsider's. */
export function surviveTranslators(root: Node): void {
  const observer = new MutationObserver((records) => handle(afterOutsider, records));
  const handle = (mend: typeof afterRender, records = observer.takeRecords()): void => {
    mend(records);
    // Discards the changes that mending made.
    observer.takeRecords();
  };
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(afterOutsider);
      render();
      handle(afterRender);
    });
}
