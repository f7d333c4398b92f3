// A form's options: those that the player chose, over those that the game suggests for the clock.
import type { Options, OptionsProps } from './contract';

/**
 * What a game's option fields are given. Only an option that the player changes is added to
 * `chosen`, so the others go on following the suggestions.
 */
export function optionDraft(
  suggested: Options | undefined,
  chosen: Options,
  choose: (chosen: Options) => void,
): OptionsProps {
  const options = { ...suggested, ...chosen };
  const onChange = (next: Options): void => {
    const changed = Object.entries(next).filter(([name, value]) => value !== options[name]);
    choose({ ...chosen, ...Object.fromEntries(changed) });
  };
  return { options, onChange };
}
