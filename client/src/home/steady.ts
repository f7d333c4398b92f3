// Keeps a tap from landing on a row that has only just arrived.
import { useEffect, useState } from 'preact/hooks';

/** The time needed to notice that something else is under one's finger. */
const NOTICE_MS = 500;

/** True for a moment after `content` has changed. */
export function useJustChanged(content: string): boolean {
  const [noticed, notice] = useState(content);
  useEffect(() => {
    const timer = setTimeout(() => notice(content), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [content]);
  return noticed !== content;
}
