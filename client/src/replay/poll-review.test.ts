import { beforeEach, expect, test, vi } from 'vitest';
import type { ErrorCode } from '../generated/protocol';
import { Refused } from '../notices/problem';
import { pollReview } from './poll-review';

const refusal = (code: ErrorCode) => new Refused({ code, message: '' });
const [request, onAnswer, onFailure] = [vi.fn(), vi.fn(), vi.fn()];

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
});

test('a review is asked for until it is done, through a 429 and a 503', async () => {
  request
    .mockRejectedValueOnce(refusal('too_fast'))
    .mockResolvedValueOnce({ state: 'working' })
    .mockRejectedValueOnce(refusal('unavailable'))
    .mockResolvedValueOnce({ state: 'done' });
  pollReview(request, onAnswer, onFailure);
  await vi.runAllTimersAsync();
  expect(onAnswer.mock.calls).toEqual([[{ state: 'working' }], [{ state: 'done' }]]);
  expect(onFailure).not.toHaveBeenCalled();
});

test.each([
  ['not_found', 0],
  ['unavailable', 60_000],
] as const)('%s is told after %i ms', async (code, ms) => {
  const start = Date.now();
  request.mockRejectedValue(refusal(code));
  pollReview(request, onAnswer, onFailure);
  await vi.runAllTimersAsync();
  expect([onFailure.mock.calls, Date.now() - start]).toEqual([[[{ code, message: '' }]], ms]);
});

test('a page that has left asks no more', async () => {
  request.mockResolvedValue({ state: 'working' });
  pollReview(request, onAnswer, onFailure)();
  await vi.runAllTimersAsync();
  expect(request).toHaveBeenCalledOnce();
});
