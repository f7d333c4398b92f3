// Quantum Cat's code, words and styles, loaded on demand.
import './styles/table.css';
import './styles/board.css';
import './styles/panel.css';
import './styles/record.css';
import type { Game } from '../../game-kit/contract';
import { explainReason } from '../../game-kit/reasons';
import { formatPercent } from '../../i18n/format';
import { Portrait } from './art/Portrait';
import { Miniature } from './Miniature';
import { sideOf } from './model/scene';
import { describeOptions, OptionFields } from './Options';
import { Rules } from './rules/Rules';
import { describeHelp, describeRules } from './sentences/house';
import { Table } from './Table';
import { gameText } from './text';

/** A risk that is not nil never reads as 0%. */
const showRisk = (risk: number): string => formatPercent(risk && Math.max(risk, 0.01));

export const quantumCat: Game<'quantum_cat'> = {
  lobby: {
    describeSeat: (seat) => gameText().sides[sideOf(seat)],
    describeOptions,
    describeRules,
    describeHelp,
    Portrait,
    OptionFields,
  },
  Table,
  Miniature,
  explainTurn: (reason) => explainReason(gameText().reasons, reason, showRisk),
  Rules,
};
