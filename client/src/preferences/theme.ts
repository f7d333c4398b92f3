// Light or dark: the player's choice, else the device's.
import { computed, signal } from '@preact/signals';
import { preference } from '../browser/preference';

export const theme = preference('theme', ['system', 'light', 'dark']);

const device = matchMedia('(prefers-color-scheme: dark)');
const deviceIsDark = signal(device.matches);
device.addEventListener('change', () => {
  deviceIsDark.value = device.matches;
});

export const isDark = computed(() =>
  theme.value === 'system' ? deviceIsDark.value : theme.value === 'dark',
);
