// Loads code on demand, and shows its children once it is there.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../i18n/text';
import { Loading } from './Loading';

interface Props<Code> {
  load: () => Promise<Code>;
  children: (code: Code) => ComponentChildren;
}

export function Loaded<Code extends object>({ load, children }: Props<Code>): VNode {
  const [code, setCode] = useState<Code | 'loading' | 'failed'>('loading');
  useEffect(() => {
    load().then(setCode, () => setCode('failed'));
  }, [load]);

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
