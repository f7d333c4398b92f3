// A throw-away Windows checkout of the working tree, and Compose's reading of it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const composeVersions = ['compose-2.26', 'compose-2.40', 'newest'];

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-deploy-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function git(cwd, ...args) {
  return execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

/** The tracked files as they are now, written out as Git for Windows writes them. */
export function windowsCheckout() {
  const folder = temporaryFolder();
  git(folder, 'init');
  const files = git(repository, 'ls-files', '-z');
  const add = ['--git-dir', join(folder, '.git'), 'update-index', '--add', '--remove', '-z', '--stdin'];
  execFileSync('git', add, { cwd: repository, input: files });
  git(folder, '-c', 'core.autocrlf=true', 'checkout-index', '--all');
  return folder;
}

/** Runs `compose config` with these lines in `.env`, as Notepad can save them. */
export function runCompose(folder, lines, version = 'newest') {
  rmSync(join(folder, '.env'), { force: true });
  if (lines.length > 0) writeFileSync(join(folder, '.env'), `\uFEFF${lines.join('\r\n')}\r\n`);
  const compose = join(process.env.DEPLOY_TOOLS, version, 'bin/docker-compose');
  const options = { cwd: folder, env: { HOME: folder }, encoding: 'utf8' };
  return spawnSync(compose, ['config', '--format', 'json'], options);
}

/** What Compose would start. A warning fails the test. */
export function project(folder, lines, version) {
  const { status, stdout, stderr } = runCompose(folder, lines, version);
  assert.equal(stderr, '');
  assert.equal(status, 0);
  return JSON.parse(stdout);
}
