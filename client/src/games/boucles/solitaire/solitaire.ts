// The solitaire's code, loaded on demand.
import type { Game } from '../../game';
import { Cover } from '../art/Cover';

export const solitaire: Game<'boucles'> = { Table: () => Cover() };
