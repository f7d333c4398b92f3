// A static program's name look-ups, on a system whose nsswitch.conf names a module that crashes in it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { repository, temporaryFolder } from './checkout.mjs';

const cwd = temporaryFolder();
const files = {
  'nsswitch.conf': 'hosts: trap files\npasswd: trap files\n',
  'trap.c': '__attribute__((constructor)) static void crash(void) { __builtin_trap(); }',
  'lookup.c': `#include <netdb.h>
    #include <pwd.h>
    int main(void) { struct addrinfo *found; return getaddrinfo("localhost", 0, 0, &found) || !getpwuid(0); }`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
const cc = (...args) => execFileSync('cc', args, { cwd, stdio: 'pipe' });
cc('-shared', '-fPIC', '-o', 'libnss_trap.so.2', 'trap.c');

function statusWith(...sources) {
  cc('-static', '-o', 'lookup', 'lookup.c', ...sources);
  const script = 'mount --bind nsswitch.conf /etc/nsswitch.conf && LD_LIBRARY_PATH=$PWD ./lookup';
  return spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', script], { cwd }).status;
}

test("the static binary's look-ups load no module of the system's", () => {
  assert.ok(statusWith() > 128, 'it crashes without our file');
  assert.equal(statusWith(join(repository, 'scripts/static-lookups.c')), 0);
});
