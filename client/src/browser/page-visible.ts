// Whether the page is in view, as a signal.
import { signal } from '@preact/signals';

export const pageVisible = signal(!document.hidden);

document.addEventListener('visibilitychange', () => {
  pageVisible.value = !document.hidden;
});
