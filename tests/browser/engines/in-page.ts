// What `Visitor` runs inside the page. Each function is sent as text, so it can name nothing outside it.

/** A CSS selector, narrowed if need be to the elements whose label or text matches a pattern. */
export type Target = string | { css: string; pattern: string };

/** The matches that are drawn. */
export function find(target: Target): Element[] {
  const { css, pattern } = typeof target === 'string' ? { css: target, pattern: '' } : target;
  const says = (words: string | null) =>
    words !== null && new RegExp(pattern).test(words.replace(/\s+/g, ' ').trim());
  return [...document.querySelectorAll(css)].filter(
    (it) => it.getClientRects().length > 0 && (says(it.ariaLabel) || says(it.textContent)),
  );
}

/** Answers true once the check holds, or false after a second in which it did not. */
export function soon(check: () => boolean): Promise<boolean> {
  const deadline = performance.now() + 1000;
  return new Promise((resolve) => {
    const look = () => {
      if (check()) resolve(true);
      else if (performance.now() > deadline) resolve(false);
      else setTimeout(look, 20);
    };
    look();
  });
}

/** Answers the errors since the last call. WebKit's driver has no way to report them. */
export function takeErrors(): string[] {
  const page = window as { errorsSeen?: string[] };
  if (!page.errorsSeen) {
    const seen: string[] = [];
    page.errorsSeen = seen;
    addEventListener('error', ({ message }) => seen.push(message));
    addEventListener('unhandledrejection', ({ reason }) => seen.push(String(reason)));
    addEventListener('securitypolicyviolation', (event) => seen.push(event.violatedDirective));
  }
  return page.errorsSeen.splice(0);
}
