// Fetches a replay's file, and has the server turn it into steps.
import type { GameKind, ReplayFile, ReplayPage } from '../generated/protocol';
import { dailyRobot, request } from '../net/api';
import { me } from '../player/me';

/** Sends a token only if there is one, so that watching a replay creates no player. */
export async function fileOf(room: string, game: number): Promise<File> {
  const ask = (token?: string): Promise<ReplayFile> =>
    request('GET', `rooms/${encodeURIComponent(room)}/games/${game}`, undefined, token);
  return asFile(await me.read(ask), game);
}

export async function robotsFile(game: GameKind, day: string | null): Promise<File> {
  return asFile((await me.read((token) => dailyRobot(game, day, token))).replay, 'robot');
}

function asFile(replay: ReplayFile, game: number | string): File {
  const day = new Date().toISOString().slice(0, 10);
  return new File([JSON.stringify(replay)], `tablee-${replay.game}-${day}-${game}.json`, {
    type: 'application/json',
  });
}

function pageOf(file: Blob, from: number): Promise<ReplayPage> {
  return request('POST', `replays?from=${from}`, file);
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
