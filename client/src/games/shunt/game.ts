// Shunt's code, words and styles, loaded on demand.
import './styles/table.css';
import './styles/yard.css';
import './styles/marks.css';
import './styles/panel.css';
import './styles/target.css';
import type { Game } from '../../game-kit/contract';
import { Rules } from './rules/Rules';
import { Table } from './Table';

export const shunt: Game<'shunt'> = { Table, Rules };
