// The real binary, with the stand-in for cloudflared ahead of any other on its PATH.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOST } from './nginx';
import { BINARY, Server } from './server';

const STAND_IN = fileURLToPath(new URL('../stand-ins/cloudflared.cjs', import.meta.url));
const SELF_SIGNED = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -keyout key.pem -out cert.pem`;

export class SharingServer extends Server {
  override otherName = HOST;
  override env = { PATH: this.dataDir + delimiter + process.env.PATH, STAND_IN: this.dataDir };

  constructor() {
    super();
    symlinkSync(STAND_IN, join(this.dataDir, 'cloudflared'));
    execFileSync('openssl', SELF_SIGNED.split(' '), { cwd: this.dataDir, stdio: 'pipe' });
  }

  /** Until `mendTunnel`, each new one ends at once too. */
  breakTunnel(): void {
    writeFileSync(join(this.dataDir, 'fatal'), 'ERR no route');
    process.kill(Number(readFileSync(join(this.dataDir, 'pid'), 'utf8')), 'SIGKILL');
  }

  mendTunnel(): void {
    rmSync(join(this.dataDir, 'fatal'));
  }

  /** What `tablee link` prints first. */
  linkFor(name: string): string {
    const printed = execFileSync(BINARY, ['link', name, '--data-dir', this.dataDir]);
    return String(String(printed).split('\n')[0]);
  }
}
