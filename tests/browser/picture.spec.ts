// What a player must be able to see of the cloud, read from the pixels.
import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { button, labels, STEPS } from './play';
import { atCatsTurn } from './remote-games';

interface Tones {
  /** The middle tone of the cell's centre, and the lightest of each of its sides. */
  middle: number;
  sides: Record<string, number>;
}

/** Runs in the page, which can decode a PNG. `grey` is the picture as a black-and-white screen has it. */
async function readTones([png, grey]: [number[], boolean]): Promise<[string, Tones][]> {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  canvas.filter = grey ? 'grayscale(1)' : 'none';
  canvas.drawImage(picture, 0, 0);
  const linear = (value = 0) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  return [...document.querySelectorAll<HTMLElement>('[data-cell]')].map((cell) => {
    const { x, y, width: size } = cell.getBoundingClientRect();
    const tones = (left: number, top: number, width: number, height: number) => {
      const area = [x + left * size, y + top * size, width * size, height * size] as const;
      const { data } = canvas.getImageData(...area);
      const at = (pixel: number) =>
        0.2126 * linear(data[4 * pixel]) +
        0.7152 * linear(data[4 * pixel + 1]) +
        0.0722 * linear(data[4 * pixel + 2]);
      return Array.from({ length: data.length / 4 }, (_, pixel) => at(pixel)).sort((a, b) => a - b);
    };
    const centre = tones(0.2, 0.2, 0.6, 0.6);
    const sides = {
      north: Math.max(...tones(0.4, 0, 0.2, 0.2)),
      south: Math.max(...tones(0.4, 0.8, 0.2, 0.2)),
      west: Math.max(...tones(0, 0.4, 0.2, 0.2)),
      east: Math.max(...tones(0.8, 0.4, 0.2, 0.2)),
    };
    return [String(cell.dataset.cell), { middle: Number(centre[centre.length >> 1]), sides }];
  });
}

const contrast = (lighter: number, darker: number) => (lighter + 0.05) / (darker + 0.05);

/** Against the lightest floor on the board, with no piece or wall in the way. */
async function cloudAgainstFloor(page: Page, grey = false) {
  const board = await labels(page);
  const png = [...(await page.screenshot())];
  const tones = await page.evaluate(readTones, [png, grey] as [number[], boolean]);
  const says = (cell: string, what: RegExp) => what.test(board.get(cell) ?? '');
  const bare = tones.filter(([cell]) => !says(cell, /cheese|Mee|Kémorty|Golott|RatBien|thick/));
  const clouded = bare.filter(([cell]) => says(cell, /cloud/));
  const floors = bare.filter(([cell]) => !says(cell, /cloud/)).map(([, it]) => it.middle);
  const edges = clouded.flatMap(([cell, { sides }]) =>
    Object.entries(STEPS).flatMap(([way, [x = 0, y = 0]]) => {
      const next = String.fromCharCode(cell.charCodeAt(0) + x, cell.charCodeAt(1) + y);
      return says(next, /cloud/) || says(cell, new RegExp(way)) ? [] : Number(sides[way]);
    }),
  );
  expect(Math.min(clouded.length, floors.length, edges.length)).toBeGreaterThan(4);
  const middles = clouded.map(([, it]) => it.middle);
  return {
    faintest: contrast(Math.min(...middles), Math.max(...floors)),
    edge: contrast(Math.min(...edges), Math.max(...floors)),
    range: contrast(Math.max(...middles), Math.min(...middles)),
  };
}

test('the cloud stands out in both themes, with odds or without, in grey and in forced colours', async ({
  server,
  takeOver,
}) => {
  const { zoe, max } = await atCatsTurn(server, { options: { maze: 7, setup: 'instant' } });
  await zoe.act({ type: 'token', paws: 2 }, { type: 'end_turn' });
  await max.act({ type: 'end_turn' });
  const page = await takeOver(max, { viewport: { width: 375, height: 667 } });
  for (const odds of [true, false]) {
    await expect(button(page, 'Odds')).toHaveAttribute('aria-pressed', String(odds));
    for (const [colorScheme, forcedColors, grey] of [
      ['light', 'none', false],
      ['dark', 'none', false],
      ['dark', 'none', true],
      ['light', 'active', false],
    ] as const) {
      await page.emulateMedia({ colorScheme, forcedColors });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      const { faintest, edge, range } = await cloudAgainstFloor(page, grey);
      const seen = `odds ${odds}, ${colorScheme}, forced colours ${forcedColors}, grey ${grey}`;
      expect(faintest, seen).toBeGreaterThanOrEqual(2);
      expect(edge, seen).toBeGreaterThanOrEqual(3);
      expect(range > 1.35, `${seen}: brighter where likelier, by ${range}`).toBe(odds);
    }
    await button(page, 'Odds').click();
    await page.reload();
  }
});
