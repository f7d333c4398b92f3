// The workshop: change the game's numbers and tiles, test them, share them and play them.
import '../styles/board.css';
import './workshop.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useChecked } from '../../../game-kit/checked-options';
import type { WorkshopProps } from '../../../game-kit/contract';
import { HOUSE_RANGES } from '../../../generated/protocol';
import type { Problem } from '../../../notices/problem';
import { workshopPath } from '../../../routing/play-link';
import { pageUrl } from '../../../routing/route';
import { explain, text } from '../../../text';
import { Confirm } from '../../../ui/Confirm';
import { useRequest } from '../../../ui/request';
import { ShareLink, useShareLink } from '../../../ui/ShareLink';
import { TextField } from '../../../ui/TextField';
import { describeRules } from '../sentences/house';
import { gameText } from '../text';
import { BalanceTest } from './BalanceTest';
import { type Draft, draftInLink, keepDraft, keptDraft, queryFor, USUAL } from './draft';
import { Numbers } from './Numbers';
import { Tiles } from './Tiles';

const PATH = workshopPath('quantum_cat');

function faultyTile(problem?: Problem): number | undefined {
  const index = /^house\.tiles\[(\d)/.exec(problem?.subject ?? '')?.[1];
  return index ? Number(index) : undefined;
}

/** In the workshop's own words for the field that the server names. */
function describe(problem: Problem): string {
  const words = gameText().workshop;
  const tile = faultyTile(problem);
  if (tile !== undefined)
    return words[problem.code === 'closed_tile' ? 'closedTile' : 'damagedTile']({
      number: tile + 1,
    });
  if (problem.subject === 'house.paws') return words.badTokens({ most: HOUSE_RANGES.most_tokens });
  if (problem.subject === 'house.name')
    return words.badName({ longest: HOUSE_RANGES.longest_name });
  const field = Object.entries(words.fields).find(([name]) =>
    problem.subject?.endsWith(`.${name}`),
  );
  return field && problem.code === 'bad_option'
    ? words.badField({ field: field[1] })
    : explain(problem);
}

export function Workshop({ query, play }: WorkshopProps): VNode {
  const [linked] = useState(() => draftInLink(query));
  const [draft, setDraft] = useState(() =>
    typeof linked === 'object' ? linked : (keptDraft() ?? USUAL),
  );
  const [isDamaged, setDamaged] = useState(linked === 'damaged');
  const [isResetting, setResetting] = useState(false);
  const options = { ...draft, setup: 'instant' };
  const checked = useChecked('quantum_cat', options);
  const link = useShareLink(PATH + queryFor(draft));
  const request = useRequest<string>();
  const { workshop: words, variants } = gameText();

  // A link's rules replace those that this browser keeps only once they are changed.
  const change = (next: Draft): void => {
    setDraft(next);
    keepDraft(next);
    setDamaged(false);
    history.replaceState(null, '', pageUrl(PATH));
  };
  const changeHouse = (fields: Partial<Draft['house']>): void =>
    change({ ...draft, house: { ...draft.house, ...fields } });
  const start = (way: Parameters<typeof play>[0], look: string, label: string): VNode => (
    <button
      type="button"
      class={look}
      aria-busy={request.pending === way}
      onClick={() => request.run(way, () => play(way, options))}
    >
      {label}
    </button>
  );
  const differences = checked.options && [
    ...describeRules(checked.options),
    ...(['schroedinger', 'tunnelling'] as const).flatMap((it) =>
      draft[it] ? variants[it].description : [],
    ),
  ];
  const fault = isDamaged ? words.damagedLink : checked.problem && describe(checked.problem);
  return (
    <div class="qc-workshop">
      <h1>{text().workshop}</h1>
      <p class="problem qc-fault" role="alert">
        {fault}
      </p>
      <div class="stack">
        <section class="card stack">
          <TextField
            label={words.fields.name}
            value={draft.house.name ?? ''}
            onChange={(name) => changeHouse({ name })}
          />
          {differences?.length === 0 && <p class="hint">{words.asUsual}</p>}
          {differences && differences.length > 0 && (
            <div class="own-rules">
              <ul>
                {differences.map((sentence) => (
                  <li key={sentence}>{sentence}</li>
                ))}
              </ul>
            </div>
          )}
          {start('computer', 'button primary', text().bot.play)}
          <div class="qc-workshop-row">
            {start('invite', 'button', gameText().workshop.invite)}
            {start('one_device', 'button', text().oneDevice.start)}
          </div>
        </section>
        <Numbers draft={draft} onChange={change} />
      </div>
      <div class="stack">
        <Tiles
          tiles={draft.house.tiles}
          faulty={faultyTile(checked.problem)}
          onChange={(tiles) => changeHouse({ tiles })}
        />
        <BalanceTest options={options} />
        <section class="card stack">
          <ShareLink label={words.link} link={link} />
          <button type="button" class="quiet underlined" onClick={() => setResetting(true)}>
            {words.reset}
          </button>
        </section>
      </div>
      {isResetting && (
        <Confirm
          question={words.reset}
          yes={words.reset}
          onYes={async () => change(USUAL)}
          onClose={() => setResetting(false)}
        >
          {words.resetWarning}
        </Confirm>
      )}
    </div>
  );
}
