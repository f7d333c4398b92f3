// A stand-in for a browser maker's push service, on loopback. It opens each push with `http_ece`
// and checks its signature with `jose`, which share no code with the server.
import { createECDH, type ECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { decrypt } from 'http_ece';
import { importJWK, jwtVerify } from 'jose';

const DAY_S = 86_400;

interface Push {
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export class Subscription {
  /** Those that have yet to be read. */
  readonly pushes: Push[] = [];
  private readonly privateKey: ECDH = createECDH('prime256v1');
  private readonly authSecret = randomBytes(16);
  readonly keys = {
    p256dh: this.privateKey.generateKeys('base64url'),
    auth: this.authSecret.toString('base64url'),
  };

  constructor(
    readonly endpoint: string,
    /** The key that the page subscribed with, which must sign every push. */
    readonly serverKey: string,
  ) {}

  /** Waits for the next push, checks it, and returns its text. */
  async read(): Promise<string> {
    await expect.poll(() => this.pushes.length, 'pushes received').toBeGreaterThan(0);
    const { headers, body } = this.pushes.shift() as Push;
    expect(headers['content-encoding']).toBe('aes128gcm');
    expect(Number(headers.ttl)).toBeGreaterThan(0);
    await this.checkSignature(headers.authorization ?? '');
    const { privateKey, authSecret } = this;
    return decrypt(body, { version: 'aes128gcm', privateKey, authSecret }).toString();
  }

  /** As RFC 8292 has it. */
  private async checkSignature(authorization: string): Promise<void> {
    const [, token = '', named] = /^vapid t=(\S+), ?k=(\S+)$/.exec(authorization) ?? [];
    expect(named).toBe(this.serverKey);
    const point = Buffer.from(this.serverKey, 'base64url');
    const x = point.subarray(1, 33).toString('base64url');
    const y = point.subarray(33).toString('base64url');
    const key = await importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256');
    const audience = new URL(this.endpoint).origin;
    const { payload } = await jwtVerify(token, key, { algorithms: ['ES256'], audience });
    expect(payload.exp).toBeLessThanOrEqual(Date.now() / 1000 + DAY_S);
    expect(payload.sub).toMatch(/^(https?|mailto):/);
  }
}

export class PushService {
  origin = '';
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly http = createServer(async (request, response) => {
    const body = await buffer(request);
    const subscription = this.subscriptions.get(this.origin + request.url);
    subscription?.pushes.push({ headers: request.headers, body });
    response.writeHead(subscription ? 201 : 404).end();
  });

  async start(): Promise<void> {
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  subscribe(serverKey: string): Subscription {
    const subscription = new Subscription(`${this.origin}/${randomUUID()}`, serverKey);
    this.subscriptions.set(subscription.endpoint, subscription);
    return subscription;
  }

  stop(): void {
    this.http.close();
    this.http.closeAllConnections();
  }
}
