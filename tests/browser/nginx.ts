// The real binary behind real nginx, set up as deploy/nginx.conf says, with its limits on.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ownPort } from './ports';
import { Server } from './server';

const inRepo = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
// Debian keeps it off an ordinary user's PATH.
const NGINX = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';
const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tablee.test ' +
  '-keyout privkey.pem -out fullchain.pem';

/** The browser is told that this name is 127.0.0.1. Unlike localhost, it is no secure origin. */
export const HOST = 'tablee.test';

function shippedSite(replacements: Record<string, string>): string {
  let site = readFileSync(inRepo('deploy/nginx.conf'), 'utf8');
  for (const [shipped, ours] of Object.entries(replacements)) {
    if (!site.includes(shipped)) throw new Error(`deploy/nginx.conf has no ${shipped}`);
    site = site.replaceAll(shipped, ours);
  }
  return site;
}

/** What a system's own nginx.conf would supply. It leaves every time-out at its default. */
function around(site: string, more: string): string {
  const kinds = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${kinds.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
    ${more} ${site} }`;
}

export class ProxiedServer extends Server {
  /** Where the server itself listens. `origin` is nginx's. */
  inner = '';
  /** Further replacements in the shipped file, its advised flags included. */
  mistakes: Record<string, string> = {};
  private readonly folder = mkdtempSync(join(tmpdir(), 'tablee-nginx-'));
  private readonly children: ChildProcess[] = [];

  /** With a `login`, nginx asks for it on every request. */
  constructor(
    private readonly scheme: 'http' | 'https',
    private readonly login?: { username: string; password: string },
  ) {
    super();
  }

  override async start(): Promise<void> {
    const [outer, inner] = [await ownPort(), await ownPort()];
    this.origin = `${this.scheme}://${HOST}:${outer}`;
    this.inner = `http://127.0.0.1:${inner}`;
    const site = shippedSite({
      'listen 443 ssl': `listen 127.0.0.1:${outer}${this.scheme === 'https' ? ' ssl' : ''}`,
      'listen [::]:443 ssl;': '',
      '/etc/letsencrypt/live/example.org': this.folder,
      'https://example.org': this.origin,
      'example.org': HOST,
      '127.0.0.1:8080': `127.0.0.1:${inner}`,
      ...this.mistakes,
    });
    const advisedFlags = /--listen .*/.exec(site)?.[0].split(' ') ?? [];
    const { login } = this;
    if (login)
      writeFileSync(join(this.folder, 'users'), `${login.username}:{PLAIN}${login.password}`);
    const guard = login ? `auth_basic Family; auth_basic_user_file ${this.folder}/users;` : '';
    writeFileSync(join(this.folder, 'nginx.conf'), around(site, guard));
    execFileSync('openssl', SELF_SIGNED.split(' '), { cwd: this.folder, stdio: 'pipe' });

    const tablee = process.env.TABLEE_BIN ?? inRepo('target/debug/tablee');
    await this.run(tablee, [...advisedFlags, '--data-dir', join(this.folder, 'data')], 'is ready');
    // nginx logs its version once it holds its port.
    await this.run(NGINX, ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'], ': nginx/');
  }

  override async kill(): Promise<void> {
    for (const child of this.children.splice(0)) {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    }
  }

  override async remove(): Promise<void> {
    await super.remove();
    rmSync(this.folder, { recursive: true });
  }

  private run(program: string, flags: string[], ready: string): Promise<void> {
    const child = spawn(program, flags, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.children.push(child);
    return new Promise((resolve, reject) => {
      let printed = '';
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          printed += chunk;
          if (printed.includes(ready)) resolve();
        });
      }
      child.on('error', reject);
      child.on('close', () => reject(new Error(`${program} stopped:\n${printed}`)));
    });
  }
}
