// The open chat: its lines, the quick phrases and the text field. It is not modal.
import './line.css';
import type { VNode } from 'preact';
import type { ChatLine } from '../generated/protocol';
import type { Names } from '../room/names';
import type { Outbox } from '../room/outbox';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { isComposing } from '../ui/keys';
import { lineText, phrases } from './phrases';
import { muted } from './read-marks';

/** In UTF-16 units: enough for 300 emoji, and well under the server's limit on a frame. */
const LONGEST_DRAFT = 1000;

interface Props {
  outbox: Outbox;
  lines: ChatLine[];
  names: Names;
  you: number;
  onClose: () => void;
}

/** A spectator's mark comes first and outside the name, where no name can imitate or hide it. */
export function Line({ line, names, own }: { line: ChatLine; names: Names; own?: boolean }): VNode {
  const seated = names.isSeated(line.member);
  return (
    <p class={`${seated ? 'player' : 'spectator'} ${own ? 'own' : ''}`}>
      {!seated && <small class="chat-note">{text().room.spectator} </small>}
      <bdi class="speaker">{names.of({ id: line.member, name: line.name })}</bdi> ·{' '}
      <bdi>{lineText(line)}</bdi>
    </p>
  );
}

export function ChatPanel({ outbox, lines, names, you, onClose }: Props): VNode {
  const { draft, waiting } = outbox;
  const words = text().chat;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!draft.value.trim()) return;
    outbox.say({ text: draft.value });
    draft.value = '';
  };
  return (
    <section
      class="chat"
      aria-label={words.chat}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || isComposing(event)) return;
        // This Escape is the chat's, and no game's.
        event.preventDefault();
        onClose();
      }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="chat-log" role="log" aria-label={words.chat} tabIndex={0}>
        <div>
          {lines.map((line) => (
            <Line key={line.number} line={line} names={names} own={line.member === you} />
          ))}
          {waiting.value.map((unsent, index) => (
            <p key={`unsent ${index}`} class="unsent">
              <small class="chat-note">{text().room.notSentYet} </small>
              <bdi>{lineText(unsent)}</bdi>
            </p>
          ))}
          {(muted.value || lines.length + waiting.value.length === 0) && (
            <p class="hint">{muted.value ? words.muted : words.empty}</p>
          )}
        </div>
      </div>
      <div class="phrases">
        {phrases().map((phrase) => (
          <button key={phrase} type="button" class="tag" onClick={() => outbox.say({ phrase })}>
            {words.phrases[phrase]}
          </button>
        ))}
      </div>
      <form onSubmit={send}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_DRAFT}
          aria-label={words.message}
          placeholder={words.message}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="quiet" aria-label={words.send} title={words.send}>
          <Icon name="send" />
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={words.mute}
          title={words.mute}
          aria-pressed={muted.value}
          onClick={() => muted.choose(!muted.value)}
        >
          <Icon name="mute" />
        </button>
        <button type="button" class="quiet" aria-label={text().close} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </form>
    </section>
  );
}
