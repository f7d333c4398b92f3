// The sentences with which a game explains its key turns.
import type { Reason } from '../generated/protocol';

export type ReasonSentences = {
  [Type in Reason['type']]?: (reason: Extract<Reason, { type: Type }>) => string;
};

export function explainReason(sentences: ReasonSentences, reason: Reason): string {
  // Each sentence is only ever given its own type of reason.
  const sentence = sentences[reason.type] as ((reason: Reason) => string) | undefined;
  return sentence?.(reason) ?? '';
}
