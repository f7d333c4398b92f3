// What a turn does not need, each behind one button: the odds, sound, the legend and the log.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chooseSound, sound } from '../../../preferences/sound';
import { Dialog } from '../../../ui/Dialog';
import { Icon, type IconName } from '../../../ui/Icon';
import type { Coaching } from '../coach/guided-game';
import type { Aids } from '../input/aids';
import type { CatScene } from '../model/scene';
import { gameText } from '../text';
import { Legend } from './Legend';
import { Log } from './Log';

interface Props {
  scene: CatScene;
  aids: Aids;
  coaching: Coaching;
}

export function Tools({ scene, aids, coaching }: Props): VNode {
  const [open, show] = useState<'legend' | 'log' | null>(null);
  const { tools } = gameText();
  const tool = (
    name: keyof typeof tools,
    icon: IconName,
    press: () => void,
    on?: boolean,
  ): VNode => (
    <button type="button" class="quiet" data-tool={name} aria-pressed={on} onClick={press}>
      <Icon name={icon} />
      {tools[name]}
    </button>
  );
  return (
    <div class="qc-tools">
      {aids.kind &&
        tool(
          aids.kind,
          aids.kind === 'odds' ? 'cloud' : 'pencil',
          () => aids.turn(!aids.on),
          aids.on,
        )}
      {tool('sound', sound.value ? 'sound' : 'mute', () => chooseSound(!sound.value), sound.value)}
      {coaching.isGuided && tool('coach', 'chat', () => coaching.turn(!coaching.on), coaching.on)}
      {tool('legend', 'help', () => show('legend'))}
      {tool('log', 'list', () => show('log'))}
      {open && (
        <Dialog title={tools[open]} onClose={() => show(null)}>
          {open === 'log' ? <Log scene={scene} /> : <Legend view={scene.view} aids={aids} />}
        </Dialog>
      )}
    </div>
  );
}
