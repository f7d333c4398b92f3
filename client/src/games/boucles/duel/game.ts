// The duel's code and styles, loaded on demand.
import '../styles/table.css';
import '../styles/board.css';
import '../styles/duel.css';
import type { Game } from '../../../game-kit/contract';
import { explainReason } from '../../../game-kit/reasons';
import { Portrait } from '../art/Token';
import { DuelRules } from '../rules/Rules';
import { describeSeat, gameText } from '../text';
import { Miniature, Table } from './Table';

export const duel: Game<'boucles_duel'> = {
  lobby: {
    describeSeat,
    describeOptions: () => [gameText().duel.name],
    Portrait,
  },
  Table,
  Miniature,
  explainTurn: (reason) => explainReason(gameText().reasons, reason),
  Rules: DuelRules,
};
