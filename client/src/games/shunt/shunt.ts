// Shunt's code, words and styles, loaded on demand.
import type { Game } from '../game';
import { Cover } from './art/Cover';

export const shunt: Game<'shunt'> = { Table: Cover };
