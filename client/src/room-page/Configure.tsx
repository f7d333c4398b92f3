// Lets the host change the game, its options and the clock before play starts.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ClockField } from '../clock/ClockField';
import { describeClock } from '../clock/format';
import type { Lobby, Options, OptionsProps } from '../game-kit/contract';
import { optionDraft } from '../game-kit/option-draft';
import { entryOf, twoPlayerGames } from '../games/registry';
import type { GameKind, RoomFrame } from '../generated/protocol';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';

interface Props {
  store: RoomStore;
  room: RoomFrame;
}

export function Configure(props: Props): VNode {
  const [open, setOpen] = useState(false);
  const { configure } = text().host;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="sliders" />
        {configure}
      </button>
      {open && (
        <Dialog title={configure} onClose={() => setOpen(false)}>
          <Fields {...props} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Fields({ store, room, onDone }: Props & { onDone: () => void }): VNode {
  const [game, setGame] = useState(room.game);
  const [clock, setClock] = useState(room.clock);
  const [drafts, setDrafts] = useState<Partial<Record<GameKind, Options>>>({
    [room.game]: room.options,
  });
  // The room's own game and clock get no suggestions, so that saving alone changes nothing.
  const changed = game !== room.game || describeClock(clock) !== describeClock(room.clock);
  const draftFor = (lobby: Lobby | undefined): OptionsProps =>
    optionDraft(changed ? lobby?.optionsFor?.(clock) : {}, drafts[game] ?? {}, (chosen) =>
      setDrafts({ ...drafts, [game]: chosen }),
    );
  const save = async (): Promise<void> => {
    const { lobby } = await entryOf(game).load();
    const { options } = draftFor(lobby);
    const sent = store.command({ type: 'configure', game, options, clock });
    if (sent) onDone();
  };
  return (
    <Form onSubmit={save}>
      <div class="stack long-fields">
        <Choice
          legend={text().host.game}
          choices={twoPlayerGames}
          value={game}
          label={(kind) => entryOf(kind).summary.title}
          onChange={setGame}
        />
        <ClockField clock={clock} onChange={setClock} />
        <Loaded load={entryOf(game).load}>
          {({ lobby }) => lobby?.OptionFields && <lobby.OptionFields {...draftFor(lobby)} />}
        </Loaded>
      </div>
      <button type="submit" class="button primary">
        {text().save}
      </button>
    </Form>
  );
}
