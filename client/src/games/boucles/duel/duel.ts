// The duel's code, loaded on demand.
import type { Game } from '../../game';
import { Cover } from '../art/Cover';

export const duel: Game<'boucles_duel'> = { Table: () => Cover() };
