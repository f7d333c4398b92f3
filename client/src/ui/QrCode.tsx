// A QR code, whose encoder loads only when one is shown.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function QrCode({ content, label }: { content: string; label: string }): VNode {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    if (!content) return;
    import('uqr').then(
      ({ encode }) => setRows(encode(content, { border: 3, ecc: 'M' }).data),
      () => setRows([]),
    );
  }, [content]);
  const modules = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={label}>
      <path d={modules.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
