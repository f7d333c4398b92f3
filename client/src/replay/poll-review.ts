// Asks for a review until it is done, waiting out a server that is busy.
import type { ReviewState } from '../generated/protocol';
import { type Problem, problemOf } from '../notices/problem';

/** The server itself waits up to 5 s before it says that it is still working. */
const ASK_AGAIN_MS = 400;
/** The codes that come with a 429 or a 503. */
const BUSY: Problem['code'][] = ['too_fast', 'unavailable', 'store_failed'];
/** After the last of these, the player is told. */
const BUSY_WAITS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000];

/** Returns a function that stops it. */
export function pollReview(
  request: () => Promise<ReviewState>,
  onAnswer: (answer: ReviewState) => void,
  onFailure: (problem: Problem) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWanted = true;
  const ask = async (refusals: number): Promise<void> => {
    try {
      const answer = await request();
      if (!isWanted) return;
      if (answer.state === 'working') timer = setTimeout(() => ask(0), ASK_AGAIN_MS);
      onAnswer(answer);
    } catch (error) {
      if (!isWanted) return;
      const problem = problemOf(error);
      const wait = BUSY.includes(problem.code) && BUSY_WAITS_MS[refusals];
      if (wait) timer = setTimeout(() => ask(refusals + 1), wait);
      else onFailure(problem);
    }
  };
  void ask(0);
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}
