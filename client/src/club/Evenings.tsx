// Any of a club's evenings, for an organiser: its standings, and every round's results.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EveningFound } from '../generated/protocol';
import { dateAndTime } from '../i18n/format';
import { listEvenings, readEvening } from '../net/club-api';
import { me } from '../player/me';
import { explain, text } from '../text';
import { Dialog } from '../ui/Dialog';
import { useListing } from '../ui/listing';
import { csvName } from './csv';
import type { Club } from './frames';
import { standings } from './members';
import { StandingsFooter, StandingsTable } from './Standings';
import { RoundTables } from './Tables';

const REFRESH_MS = 10_000;

function EveningResults({ club, found }: { club: Club; found: EveningFound }): VNode | null {
  const words = text().club;
  const read = () => me.authorised((token) => readEvening(token, club.club, found.evening));
  const { list: evening, problem, refresh } = useListing(read, REFRESH_MS, String(found.evening));
  if (!evening) return problem && <p class="problem">{explain(problem)}</p>;
  const rows = standings(evening, 'evening');
  return (
    <>
      <StandingsTable rows={rows} />
      <StandingsFooter rows={rows} file={csvName(club.name, found.began_at)} />
      {evening.rounds.map((round) => (
        <details key={round.round} class="club-fold">
          <summary>{round.round > 0 ? words.round({ number: round.round }) : words.tables}</summary>
          <RoundTables club={club} roster={evening} round={round} onRuled={refresh} />
        </details>
      ))}
    </>
  );
}

export function Evenings({ club, onClose }: { club: Club; onClose(): void }): VNode {
  const [chosen, choose] = useState<number | null>(null);
  const words = text().club;
  const { list, problem } = useListing(() =>
    me.authorised((token) => listEvenings(token, club.club)),
  );
  const evenings = list?.evenings ?? [];
  const found = evenings.find(({ evening }) => evening === chosen) ?? evenings[0];
  return (
    <Dialog title={words.evenings} wide onClose={onClose}>
      <div class="stack">
        {problem && <p class="problem">{explain(problem)}</p>}
        {list && !found && <p>{words.noEvenings}</p>}
        {found && (
          <label class="field">
            {words.whichEvening}
            <select
              value={found.evening}
              onChange={(event) => choose(Number(event.currentTarget.value))}
            >
              {evenings.map(({ evening, began_at }) => (
                <option key={evening} value={evening}>
                  {dateAndTime(began_at)}
                </option>
              ))}
            </select>
          </label>
        )}
        {found && <EveningResults club={club} found={found} />}
      </div>
    </Dialog>
  );
}
