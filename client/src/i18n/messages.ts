// Turns a Fluent file into a tree: `home-today-title` becomes `home.today.title`.
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';

type Values = Record<string, string | number>;

/** The blocks of Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a right-to-left name from reordering the words around it. Fluent would do this to every
 * value, which puts unseen characters into whatever is copied or searched for.
 */
export function isolated<Value>(value: Value): Value | string {
  return typeof value === 'string' && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

export function messageTree(source: string, calls: number[], locale: string): object {
  const bundle = new FluentBundle(locale, {
    useIsolating: false,
    functions: {
      // The library's own does not take the `type` that picks ordinals.
      NUMBER: ([value], options) => new FluentNumber(Number(value), options),
    },
  });
  const resource = new FluentResource(source);
  bundle.addResource(resource);
  const tree = {};
  const messages = resource.body.filter(({ id }) => !id.startsWith('-'));
  messages.forEach(({ id, value }, place) => {
    const say = (values: Values = {}): string => {
      const given = Object.entries(values).map(([name, each]) => [name, isolated(each)]);
      return bundle.formatPattern(value ?? id, Object.fromEntries(given), []);
    };
    const path = id.split('-');
    path.reduce<Record<string, unknown>>((branch, name, depth) => {
      const next = path[depth + 1];
      if (next === undefined) branch[name] = calls.includes(place) ? say : say();
      branch[name] ??= next === '0' ? [] : {};
      return branch[name] as Record<string, unknown>;
    }, tree);
  });
  return tree;
}
