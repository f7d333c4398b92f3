// A page's connection to its room, which a test can watch, delay and cut.
import { expect, type Page, type WebSocketRoute } from '@playwright/test';

export class Wire {
  /**
   * The type of each action and command that reached the server, in order. An action that a new
   * socket sends again, as it does the cat's draft, counts once.
   */
  readonly sent: string[] = [];
  private readonly firstSentOn = new Map<string, WebSocketRoute>();
  private down = false;
  private held: (() => void)[] | null = null;
  private sockets: WebSocketRoute[] = [];

  private constructor(readonly page: Page) {}

  /** Reloads a page that is not blank, since only a new document's sockets can be routed. */
  static async of(page: Page): Promise<Wire> {
    const wire = new Wire(page);
    await page.routeWebSocket(/ws$/, (near) => wire.connect(near));
    if (page.url() !== 'about:blank') await page.reload();
    return wire;
  }

  async cut(): Promise<void> {
    this.down = true;
    this.held = null;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
    await expect(this.page.locator('.link-notice p')).toBeAttached();
  }

  async mend(): Promise<void> {
    this.down = false;
    await this.page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(this.page.locator('.link-notice p')).not.toBeAttached();
  }

  /** Keeps the server's frames back until `release`. A cut loses them. */
  hold(): void {
    this.held = [];
  }

  release(): void {
    for (const deliver of this.held ?? []) deliver();
    this.held = null;
  }

  private connect(near: WebSocketRoute): Promise<void> | undefined {
    if (this.down) return near.close();
    const far = near.connectToServer();
    this.sockets.push(near, far);
    near.onMessage((frame) => {
      const { type, action } = JSON.parse(String(frame));
      const key = `${near.url()} ${frame}`;
      if (action && !this.firstSentOn.has(key)) this.firstSentOn.set(key, near);
      const isResent = action && this.firstSentOn.get(key) !== near;
      if (!isResent && !['hello', 'ping', 'aids', 'visibility'].includes(type))
        this.sent.push(action?.type ?? type);
      far.send(frame);
    });
    far.onMessage((frame) => {
      if (this.held) this.held.push(() => near.send(frame));
      else near.send(frame);
    });
  }
}
