// Short names for what the server says about this game.
import type { Options, SceneOf, TableProps } from '../../../game-kit/contract';
import type { CatAction, Seat } from '../../../generated/protocol';

export type CatScene = SceneOf<'quantum_cat'>;
export type CatTableProps = TableProps<'quantum_cat'>;
export type Side = 'cat' | 'mice';
export type ActionNamed<Type extends CatAction['type']> = Extract<CatAction, { type: Type }>;

export function sideOf(seat: Seat): Side {
  return seat === 'cat' ? 'cat' : 'mice';
}

/** The legal actions of the given types. */
export function offered<Type extends CatAction['type']>(
  { legal }: CatScene,
  ...types: Type[]
): ActionNamed<Type>[] {
  return legal.filter((action): action is ActionNamed<Type> =>
    types.some((type) => type === action.type),
  );
}

export function inSetUp({ view }: CatScene): boolean {
  return view.round === 0 && view.phase !== 'over';
}

export function hasInstantSetUp(options: Options): boolean {
  return options.setup === 'instant';
}

/** The tokens on offer that give at least so many points, the smallest first. */
export function tokensFor(scene: CatScene, points: number): number[] {
  return offered(scene, 'token').flatMap(({ paws }) => (paws >= points ? paws : []));
}
