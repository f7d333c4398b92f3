// The checkout, the Dockerfile and the manual, as other machines and shells read them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { git, windowsCheckout } from './checkout.mjs';

const checkout = windowsCheckout();
const read = (file) => readFileSync(join(checkout, file), 'utf8');

test('a Windows checkout changes no line ending', () => {
  const files = git(checkout, 'ls-files', '--eol').trim().split('\n');
  assert.ok(files.some((line) => line.endsWith('scripts/build-static')));
  assert.deepEqual(files.filter((line) => !/^i\/(\S+)\s+w\/\1\s/.test(line)), []);
});

test('the Dockerfile has nothing that needs buildx', () => {
  const buildKitOnly = /^(#\s*syntax|RUN\s+--|(COPY|ADD)\s.*--(chmod|link|parents|exclude))|<<|\$\{?(BUILD|TARGET)(PLATFORM|ARCH|OS)/m;
  assert.doesNotMatch(read('Dockerfile'), buildKitOnly);
});

test('git ignores backups and settings, and no file that it tracks', () => {
  const secrets = ['backup.db', 'backup.db-wal', 'backups/any', 'server/old.db', 'tablee.dump', '.env', 'deploy/two-nodes/.env'];
  assert.deepEqual(git(checkout, 'check-ignore', ...secrets).trim().split('\n'), secrets);
  assert.equal(git(checkout, 'ls-files', '--cached', '--ignored', '--exclude-standard'), '');
});

// A shell empties the file before the command can fail, `>>` adds again at each run, and
// PowerShell 5 writes either as UTF-16.
test("no command in the hosts' manual redirects its output", () => {
  for (const page of ['README.md', 'docs/self-hosting.md', 'docs/docker.md']) {
    const commands = read(page).match(/^ {4}\S.*/gm);
    assert.deepEqual(commands.filter((line) => /[>|]/.test(line)), [], page);
  }
});
