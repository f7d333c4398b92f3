// Who is playing whom, how the games ended, and the organiser's say in that.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { entryOf } from '../games/registry';
import type { ClubTable, Round, Ruling } from '../generated/protocol';
import { giveResult } from '../net/club-api';
import { me } from '../player/me';
import { roomPath } from '../routing/route';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import type { Club } from './frames';
import { currentTables, memberName, type Roster, sitterName } from './members';

type Result = Ruling['result'];

function resultOf({ outcome }: ClubTable): Result | null {
  if (outcome?.reason === 'voided' || outcome?.reason === 'abandoned') return 'void';
  return outcome && (outcome.winner ?? 'draw');
}

export function describeResult(roster: Roster, table: ClubTable): string {
  const result = resultOf(table);
  const words = text().club;
  if (!result) return text().home.roomStatus.underWay;
  if (result === 'void') return words.voided;
  if (result === 'draw') return text().home.roomStatus.drawn;
  return words.won({ name: sitterName(roster, table, result) });
}

function describePair(roster: Roster, table: ClubTable): string {
  return entryOf(table.game)
    .seats.map((seat) => `\u2068${sitterName(roster, table, seat)}\u2069`)
    .join(' – ');
}

interface Props {
  club: Club;
  roster: Roster;
  /** After an organiser has given a result. */
  onRuled?(): unknown;
}

function ResultDialog({
  club,
  roster,
  table,
  onRuled,
  onClose,
}: Props & { table: ClubTable; onClose(): void }): VNode {
  const [chosen, choose] = useState<Result | null>(null);
  const group = useId();
  const words = text().club.result;
  const result = chosen ?? resultOf(table);
  const label = (each: Result): string =>
    each === 'draw' || each === 'void'
      ? words[each]
      : words.wins({ name: sitterName(roster, table, each) });
  const save = async (): Promise<void> => {
    // With no choice made, a result that has come in meanwhile stands.
    if (chosen)
      await me.authorised((token) => giveResult(token, club.club, table.room, { result: chosen }));
    await onRuled?.();
    onClose();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="long-fields stack">
          <fieldset>
            <legend>{describePair(roster, table)}</legend>
            {[...entryOf(table.game).seats, 'draw' as const, 'void' as const].map((each) => (
              <label key={each} class="check">
                <input
                  type="radio"
                  name={group}
                  checked={each === result}
                  onChange={() => choose(each)}
                />
                <span>{label(each)}</span>
              </label>
            ))}
          </fieldset>
          <p class="hint">{table.outcome ? words.replaces : words.stops}</p>
        </div>
        <button type="submit" class="button primary">
          {text().save}
        </button>
      </Form>
    </Dialog>
  );
}

export function RoundTables({ round, ...props }: Props & { round: Omit<Round, 'round'> }): VNode {
  const { club, roster } = props;
  const [ruling, setRuling] = useState<string | null>(null);
  const words = text().club;
  const toRule = round.tables.find(({ room }) => room === ruling);
  const row = (table: ClubTable): VNode => {
    const { title, Cover } = entryOf(table.game).summary;
    const details = [
      title,
      describeResult(roster, table),
      table.outcome?.reason === 'awarded' && words.awarded,
      !table.counts && words.friendly,
    ];
    return (
      <li key={table.room} class="club-table">
        <Link to={roomPath(table.room)} class="row">
          <span class="thumbnail" aria-hidden="true">
            <Cover />
          </span>
          <span class="row-text">
            <b>{describePair(roster, table)}</b>{' '}
            <small>{details.filter(Boolean).join(' · ')}</small>
          </span>
        </Link>
        {club.you.organiser && (
          <button
            type="button"
            class="quiet"
            aria-label={words.result.of({ pair: describePair(roster, table) })}
            title={words.result.title}
            onClick={() => setRuling(table.room)}
          >
            <Icon name="pencil" />
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      <ul class="rows">{round.tables.map(row)}</ul>
      {round.bye !== null && (
        <p class="hint">{words.bye({ name: memberName(roster, round.bye) })}</p>
      )}
      {toRule && <ResultDialog {...props} table={toRule} onClose={() => setRuling(null)} />}
    </>
  );
}

export function Tables({ club }: { club: Club }): VNode | null {
  const words = text().club;
  const tables = currentTables(club);
  if (tables.length === 0) return null;
  const isRound = club.round > 0 && !club.evening_is_over;
  return (
    <section class="card" aria-label={words.tables}>
      <h2>{isRound ? words.round({ number: club.round }) : words.tables}</h2>
      <RoundTables club={club} roster={club} round={{ tables, bye: isRound ? club.bye : null }} />
    </section>
  );
}
