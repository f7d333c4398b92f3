// The page around a game's workshop, with the ways to play what is made there.
import type { VNode } from 'preact';
import type { WorkshopProps } from '../game-kit/contract';
import { entryOf, isGameKind } from '../games/registry';
import { ErrorPage } from '../page/ErrorPage';
import { Page } from '../page/Page';
import { text } from '../text';
import { Loaded } from '../ui/Loaded';
import { chosenMatch } from './computer';
import { createAndEnterRoom, playComputer } from './create';

export function WorkshopPage({ game, query }: { game: string; query: string }): VNode {
  const load = isGameKind(game) && entryOf(game).workshop;
  if (!load) return <ErrorPage problem={{ code: 'not_found' }} />;
  const play: WorkshopProps['play'] = (way, options) => {
    if (way === 'computer') return playComputer({ ...chosenMatch(game), options });
    if (way === 'invite') return createAndEnterRoom({ game, options }, { seat: 'random' });
    return createAndEnterRoom({ game, options, one_device: true });
  };
  return (
    <Page title={text().workshop}>
      <Loaded load={load}>
        {({ Workshop }) => <Workshop key={query} query={query} play={play} />}
      </Loaded>
    </Page>
  );
}
