// The real binary, on a free loopback port and a store of its own.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { ownPort } from './ports';

export const BINARY =
  process.env.TABLEE_BIN ?? fileURLToPath(new URL('../../target/debug/tablee', import.meta.url));

export class Server {
  origin = '';
  readonly dataDir = mkdtempSync(join(tmpdir(), 'tablee-browser-'));
  /** A host name that also leads here, on any port. */
  otherName = '';
  /** Further variables, from the next start on. */
  env: Record<string, string> = {};
  private child: ChildProcess | undefined;

  private secondsAhead = 0;

  /** Moves the server's wall clock, through libfaketime. The first call must come before a start. */
  passTime(seconds: number): void {
    const file = join(this.dataDir, 'faketime');
    this.secondsAhead += seconds;
    // Renamed into place, since the server reads it at every look at the clock.
    writeFileSync(`${file}.new`, `+${this.secondsAhead}\n`);
    renameSync(`${file}.new`, file);
    const libraries = readdirSync('/usr/lib').map(
      (it) => `/usr/lib/${it}/faketime/libfaketimeMT.so.1`,
    );
    Object.assign(this.env, {
      LD_PRELOAD: libraries.find(existsSync),
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
    });
  }

  /** A second start takes the same port and the same store. */
  async start(...more: string[]): Promise<void> {
    this.origin ||= `http://127.0.0.1:${await ownPort()}`;
    const listen = new URL(this.origin).host;
    const flags = ['--listen', listen, '--data-dir', this.dataDir, '--no-rate-limits', ...more];
    const child = spawn(BINARY, flags, {
      env: { ...process.env, TZ: 'UTC', TABLEE_BOT_PACE: '0', ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.child = child;
    await new Promise<void>((resolve, reject) => {
      let printed = '';
      let logged = '';
      child.stderr.on('data', (chunk) => {
        logged += chunk;
      });
      child.stdout.on('data', (chunk) => {
        printed += chunk;
        if (printed.includes(listen)) resolve();
      });
      child.on('error', reject);
      child.on('close', () => reject(new Error(`${BINARY} stopped before listening:\n${logged}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
    this.child = undefined;
  }

  async restart(...flags: string[]): Promise<void> {
    await this.kill();
    await this.start(...flags);
  }

  /** The page is away meanwhile, since a request that it still had under way would fail. */
  async restartAndReload(page: Page, ...flags: string[]): Promise<void> {
    const url = page.url();
    await page.goto('about:blank');
    await this.restart(...flags);
    await page.goto(url);
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true });
  }
}
