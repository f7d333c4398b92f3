// The sentences with which a game explains its key turns.
import type { Reason } from '../generated/protocol';

type Figures<Type> = Record<
  Exclude<keyof Extract<Reason, { type: Type }>, 'type'>,
  string | number
>;

export type ReasonSentences = {
  [Type in Reason['type']]?: string | ((figures: Figures<Type>) => string);
};

/** `show` writes each of the reason's figures. */
export function explainReason(
  sentences: ReasonSentences,
  { type, ...figures }: Reason,
  show: (figure: number) => string | number = (figure) => figure,
): string {
  // Each sentence is only ever given its own type of reason.
  const sentence = sentences[type] as string | ((figures: object) => string) | undefined;
  const shown = Object.entries<number>(figures).map(([name, figure]) => [name, show(figure)]);
  return typeof sentence === 'function' ? sentence(Object.fromEntries(shown)) : (sentence ?? '');
}
