// Whether the screen is too narrow for the track to lie across it.
import { signal } from '@preact/signals';

const narrow = matchMedia('(max-width: 559px), (max-width: 899px) and (orientation: portrait)');

export const upright = signal(narrow.matches);

narrow.addEventListener('change', () => {
  upright.value = narrow.matches;
});
