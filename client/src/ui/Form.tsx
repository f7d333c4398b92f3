// A form that ignores submits while one is in progress, and shows why a submit failed.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Problem, problemOf } from '../notices/problem';
import { explain } from '../text';

interface Props {
  class?: string;
  onSubmit: (submitter: HTMLElement | null) => Promise<void>;
  children: ComponentChildren;
}

export function Form({ class: className = '', onSubmit, children }: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    onSubmit(event.submitter)
      .catch((error: unknown) => setProblem(problemOf(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class={`stack ${className}`} aria-busy={busy} onSubmit={submit}>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {explain(problem)}
        </p>
      )}
    </form>
  );
}
