// Sends a player's actions, and gives each new socket those that the room has not saved: the draft
// and the pending action.
import type { ClientMessage, Refusal, StateFrame } from '../generated/protocol';
import { type DraftStorage, draftAfter, emptyDraft, startsFrom } from './draft';
import { withEarlierEvents } from './events';

interface Pending {
  action: object;
  /** What the player saw. */
  playedOn: StateFrame;
  isSent: boolean;
}

/** The answers to resent actions. They are held back, so that no step is shown a second time. */
interface Resending {
  first: StateFrame;
  latest: StateFrame;
  refusal?: Refusal;
}

interface Link {
  send(message: ClientMessage): void;
  onState(state: StateFrame): void;
  onRefusal(refusal: Refusal): void;
  drafts?: DraftStorage;
}

export class Actions {
  private shown: StateFrame | null = null;
  private pending: Pending | null = null;
  private resending: Resending | null = null;
  /** The present socket stands where the page does. */
  private isInStep = false;

  constructor(private readonly link: Link) {}

  get hasPending(): boolean {
    return this.pending !== null;
  }

  /** Plays an action, now or once the socket is back. False while another awaits its receipt. */
  act(action: object): boolean {
    if (this.pending || !this.shown) return false;
    this.pending = { action, playedOn: this.shown, isSent: false };
    if (this.isInStep) this.sendPending();
    return true;
  }

  /** The pending action was the last seat's, so it is dropped. Its draft waits for it. */
  leaveSeat(): void {
    this.shown = this.pending = null;
  }

  loseSocket(): void {
    this.isInStep = false;
    this.resending = null;
    if (this.pending) this.pending.isSent = false;
  }

  receiveState(state: StateFrame): void {
    if (this.resending) this.resending.latest = withEarlierEvents(this.resending.latest, state);
    else if (this.isInStep) this.show(state);
    else this.resume(state);
  }

  receiveRefusal(refusal: Refusal): void {
    if (this.resending) {
      this.resending.refusal ??= refusal;
      return;
    }
    this.pending = null;
    this.link.onRefusal(refusal);
  }

  /** The server answers in order, so all that was sent before the last ping has its answer. */
  receiveLastPong(): void {
    if (!this.resending) return;
    const { first, latest, refusal } = this.resending;
    this.resending = null;
    // If the room has moved on, as when the first copy landed after all, its state says enough.
    if (refusal && startsFrom(emptyDraft(first), latest)) this.receiveRefusal(refusal);
    this.show(latest);
  }

  /** Takes a socket's first state. */
  private resume(state: StateFrame): void {
    const draft = this.link.drafts?.read();
    const drafted = draft && startsFrom(draft, state) ? draft.actions : [];
    const resendsPending = this.pendingFits(state, drafted.length);
    if (drafted.length === 0 && !resendsPending) {
      this.show(state);
      return;
    }
    this.resending = { first: state, latest: state };
    for (const [index, action] of drafted.entries())
      this.link.send({ type: 'act', seq: state.seq + index, action });
    if (resendsPending) this.sendPending();
    this.link.send({ type: 'ping' });
  }

  private show(state: StateFrame): void {
    const { drafts } = this.link;
    const receipted = this.pendingFits(state, state.drafted - 1) ? this.pending?.action : undefined;
    drafts?.write(draftAfter(drafts.read(), state, receipted));
    if (!this.pendingFits(state, state.drafted)) this.pending = null;
    this.shown = state;
    this.isInStep = true;
    this.sendPending();
    this.link.onState(state);
  }

  /**
   * Whether the pending action was played after so many drafted ones, from where the room stands.
   * Its `seq` alone cannot tell, since another tab's turn may have led to the same.
   */
  private pendingFits(state: StateFrame, drafted: number): boolean {
    const playedOn = this.pending?.playedOn;
    return playedOn?.drafted === drafted && startsFrom(emptyDraft(playedOn), state);
  }

  private sendPending(): void {
    if (!this.pending || this.pending.isSent) return;
    this.pending.isSent = true;
    this.link.send({ type: 'act', seq: this.pending.playedOn.seq, action: this.pending.action });
  }
}
