// A club, kept up to date by its socket.
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { ClubFrame } from '../generated/protocol';
import { socketUrl } from '../net/api';
import { findProjector, readClub } from '../net/club-api';
import { Connection, type ConnectionStatus, type SocketCredentials } from '../net/connection';
import { type Problem, Refused } from '../notices/problem';
import { me } from '../player/me';

import { withFrame } from './frames';

/** A follower is sent no lists. A projector has its own key in place of the club's code. */
export type Reader = 'club' | 'follower' | 'projector';

export class ClubStore {
  readonly club = signal<ClubFrame | null>(null);
  /** Known to outsiders too. */
  readonly name = signal('');
  readonly status = signal<ConnectionStatus>('connecting');
  readonly isBlocked = signal(false);
  readonly problem = signal<Problem | null>(null);
  readonly connection: Connection;

  constructor(
    private readonly code: string,
    private readonly reader: Reader,
  ) {
    this.connection = new Connection({
      credentials: () => this.credentials(),
      onStatus: (status) => {
        this.status.value = status;
        this.isBlocked.value = this.connection.isBlocked;
      },
      onClub: (frame) => {
        this.club.value = withFrame(this.club.value, frame);
      },
      onRefusal: (problem) => {
        this.problem.value = problem;
      },
    });
  }

  private async credentials(): Promise<SocketCredentials> {
    if (this.reader === 'projector') {
      const { club } = await findProjector(this.code);
      return { url: socketUrl(`clubs/${club}/ws`), token: this.code, spectator: true };
    }
    const found = await me.read((token) => readClub(token, this.code));
    this.name.value = found.name;
    if (!('you' in found)) throw new Refused({ code: 'not_in_club', message: '' });
    return {
      url: socketUrl(`clubs/${found.club}/ws?brief=${this.reader === 'follower'}`),
      token: me.token,
    };
  }
}

/** Connects again when the player or `attempt` changes. */
export function useClubStore(code: string, reader: Reader, attempt = 0): ClubStore {
  const store = useMemo(() => new ClubStore(code, reader), [code, me.token, attempt]);
  useEffect(() => () => store.connection.close(), [store]);
  return store;
}
