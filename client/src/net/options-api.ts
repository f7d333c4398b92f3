// Trying a game's options before anyone plays them.
import type { Balance, BalanceTest, OptionsToCheck } from '../generated/protocol';
import { request } from './api';

/** Answers with the options as a room would hold them. */
export function checkOptions(asked: OptionsToCheck): Promise<Record<string, unknown>> {
  return request('POST', 'options', asked);
}

export function testBalance(token: string, test: BalanceTest): Promise<Balance> {
  return request('POST', 'balance', test, token);
}
