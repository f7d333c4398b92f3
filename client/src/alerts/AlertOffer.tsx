// Offers alerts to a player who is waiting for someone. They are asked once, whatever they answer.
import './alerts.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { knownServer, serverInfo } from '../net/api';
import { me } from '../player/me';
import { isGuestTab } from '../routing/guest-tab';
import { text } from '../text';
import { DeclineButton } from '../ui/DeclineButton';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { hasAnswered, turnOff, turnOn } from './choice';
import { explainFailure, type Failure, obstacle } from './obstacles';

/** The banner covers part of the top bar, so its last word does not stay. */
const BANNER_DONE_MS = 5000;

interface Props {
  question: string;
  /** A card in the page, or a banner in a game's top bar. */
  form: 'card' | 'banner';
}

/** Of the obstacles, installing the app is the one that is worth suggesting unasked. */
function isWorthOffering(): boolean {
  const possible = Boolean(knownServer.value?.push_key) && (obstacle() ?? 'install') === 'install';
  return possible && !isGuestTab && !hasAnswered();
}

export function AlertOffer({ question, form }: Props): VNode | null {
  const [stage, setStage] = useState<'asking' | 'busy' | 'done'>('asking');
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => void serverInfo(), []);
  useEffect(() => {
    if (stage !== 'done' || form !== 'banner') return;
    const timer = setTimeout(() => setStage('asking'), BANNER_DONE_MS);
    return () => clearTimeout(timer);
  }, [stage]);
  const words = text().push;
  const accept = async (): Promise<void> => {
    const { token } = me;
    setStage('busy');
    const failed = await turnOn();
    if (failed) void turnOff(token);
    setFailure(failed);
    setStage(failed ? 'asking' : 'done');
  };

  if (failure) {
    return (
      <Dialog title={words.failed} onClose={() => setFailure(null)}>
        <div class="stack">
          <p>{explainFailure(failure)}</p>
          <p class="hint">{words.inSettings}</p>
        </div>
      </Dialog>
    );
  }
  if (stage === 'asking' && !isWorthOffering()) return null;
  const line = { asking: question, busy: words.turningOn, done: words.turnedOn }[stage];
  const decline = (): void => void turnOff(me.token);
  const answers = stage === 'asking' && (
    <>
      <button type="button" class={form === 'card' ? 'button' : 'button primary'} onClick={accept}>
        {words.accept}
      </button>
      {form === 'card' ? (
        <button type="button" class="quiet" onClick={decline}>
          {words.decline}
        </button>
      ) : (
        <DeclineButton label={words.decline} onClick={decline} />
      )}
    </>
  );
  if (form === 'banner') {
    return (
      <div class="offer">
        <p>{line}</p>
        {answers}
      </div>
    );
  }
  return (
    <div class="alert-offer">
      <Icon name={stage === 'done' ? 'check' : 'bell'} />
      <p aria-live="polite">
        <b>{line}</b>
        {answers && <small>{words.offerDetail}</small>}
      </p>
      {answers && <div class="alert-answers">{answers}</div>}
    </div>
  );
}
