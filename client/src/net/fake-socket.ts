// A stand-in for `WebSocket` in unit tests. It records what is sent, and tests call its handlers.

/** Every socket opened so far, oldest first. */
export const sockets: FakeSocket[] = [];

export class FakeSocket {
  sent: { type: string }[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {}
}
