// The open chat: its lines, the quick phrases and the text field. It is not modal.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ChatLine } from '../generated/protocol';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { lineText, PHRASES } from './phrases';
import { muted } from './read-marks';

/** In UTF-16 units: enough for 300 emoji, and well under the server's limit on a frame. */
const LONGEST_DRAFT = 1000;

interface Props {
  store: RoomStore;
  lines: ChatLine[];
  you: number;
  /** The text being typed. The parent holds it, so that closing the panel does not lose it. */
  draft: Signal<string>;
  onClose: () => void;
}

export function Line({ line, own }: { line: ChatLine; own?: boolean }): VNode {
  return (
    <p class={own ? 'own' : undefined}>
      <bdi class="speaker">{line.name}</bdi> · <bdi>{lineText(line)}</bdi>
    </p>
  );
}

export function ChatPanel({ store, lines, you, draft, onClose }: Props): VNode {
  // A message that the server has not echoed yet goes back in the field after a refusal or a cut.
  const unconfirmed = useRef('');
  const lastOwn = lines.findLast(({ member }) => member === you)?.number;
  useEffect(() => {
    unconfirmed.current = '';
  }, [lastOwn]);
  useEffect(() => {
    const lost = unconfirmed.current;
    unconfirmed.current = '';
    draft.value ||= lost;
  }, [store.lastProblem.value, store.status.value]);

  const words = text().chat;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!draft.value.trim()) return;
    const sent = store.command({ type: 'chat', text: draft.value });
    if (!sent) return;
    unconfirmed.current = draft.value;
    draft.value = '';
  };
  return (
    <section
      class="chat"
      aria-label={words.chat}
      onKeyDown={({ key }) => {
        if (key === 'Escape') onClose();
      }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="chat-log" role="log" aria-label={words.chat} tabIndex={0}>
        <div>
          {lines.map((line) => (
            <Line key={line.number} line={line} own={line.member === you} />
          ))}
          {(muted.value || lines.length === 0) && (
            <p class="hint">{muted.value ? words.muted : words.empty}</p>
          )}
        </div>
      </div>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            class="tag"
            onClick={() => store.command({ type: 'chat', phrase })}
          >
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
