// The levels at which a bot plays, easiest first.
import type { Level } from '../generated/protocol';

export const LEVELS = ['easy', 'medium', 'hard'] as const satisfies Level[];
