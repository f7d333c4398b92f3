// Fetches a replay's file, and has the server turn it into steps.
import type { Refusal, ReplayFile, ReplayPage } from '../generated/protocol';
import { apiUrl, request } from '../net/api';
import { abortAfter } from '../net/timeout';
import { Refused } from '../notices/problem';
import { me } from '../player/me';

const TIMEOUT_MS = 30_000;

/** Sends a token only if there is one, so that watching a replay creates no player. */
export async function fileOf(room: string, game: number): Promise<File> {
  const ask = (token?: string): Promise<ReplayFile> =>
    request('GET', `rooms/${encodeURIComponent(room)}/games/${game}`, undefined, token);
  const replay = await me.read(ask);
  const day = new Date().toISOString().slice(0, 10);
  return new File([JSON.stringify(replay)], `tablee-${replay.game}-${day}-${game}.json`, {
    type: 'application/json',
  });
}

/** Sends the file's raw bytes, since the server is what decodes them. */
async function pageOf(file: Blob, from: number): Promise<ReplayPage> {
  const response = await fetch(apiUrl(`replays?from=${from}`), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: file,
    signal: abortAfter(TIMEOUT_MS),
  });
  const result: unknown = await response.json();
  if (!response.ok) throw new Refused(result as Refusal);
  return result as ReplayPage;
}

/** Yields the game so far, as one page, each time that more of it arrives. */
export async function* loadPages(file: Blob): AsyncGenerator<ReplayPage> {
  let game = await pageOf(file, 0);
  yield game;
  while (game.steps.length < game.total) {
    const { steps } = await pageOf(file, game.steps.length);
    if (steps.length === 0) return;
    game = { ...game, steps: [...game.steps, ...steps] };
    yield game;
  }
}
