// The solitaire's code and styles, loaded on demand.
import '../styles/table.css';
import '../styles/board.css';
import '../styles/solitaire.css';
import type { Game } from '../../../game-kit/contract';
import { SolitaireRules } from '../rules/Rules';
import { Table } from './Table';

export const solitaire: Game<'boucles'> = { Table, Rules: SolitaireRules };
