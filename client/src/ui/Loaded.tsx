// Loads code on demand, and shows its children once it is there.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../text';
import { Loading } from './Loading';

interface Props<Code> {
  load: () => Promise<Code>;
  children: (code: Code) => ComponentChildren;
}

/** When `load` changes, returns 'loading' until the new one has finished. */
export function useLoaded<Code extends object>(
  load?: () => Promise<Code>,
): Code | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<{ from: unknown; code: Code | 'failed' } | null>(null);
  useEffect(() => {
    let wanted = true;
    void load?.()
      .catch(() => 'failed' as const)
      .then((code) => {
        if (wanted) setLoaded({ from: load, code });
      });
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded && loaded.from === load ? loaded.code : 'loading';
}

export function Loaded<Code extends object>({ load, children }: Props<Code>): VNode {
  const code = useLoaded(load);
  if (code === 'loading') return <Loading />;
  if (code !== 'failed') return <>{children(code)}</>;
  // Browsers remember a failed import, and an upgrade renames the files: only a reload helps.
  return (
    <div class="interlude">
      <p>{text().loadFailed}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {text().reload}
      </button>
    </div>
  );
}
