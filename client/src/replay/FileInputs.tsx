// The ways to open a saved game: a file picker, and a drop anywhere on the page.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWindowEvent } from '../browser/window-event';
import { text } from '../text';

interface Props {
  onFile: (file: File) => void;
}

export function FilePicker({ onFile }: Props): VNode {
  const pick = (field: HTMLInputElement): void => {
    const file = field.files?.[0];
    // So that the same file, once mended, can be picked again.
    field.value = '';
    if (file) onFile(file);
  };
  return (
    <label class="button primary replay-picker">
      {text().replay.choose}
      <input type="file" class="visually-hidden" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

export function DropZone({ onFile }: Props): VNode | null {
  const [hovering, setHovering] = useState(false);
  const follow = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    const file = event.type === 'drop' && event.dataTransfer.files[0];
    if (file) onFile(file);
  };
  useWindowEvent('dragover', follow);
  useWindowEvent('dragleave', follow);
  useWindowEvent('drop', follow);
  return hovering ? <p class="replay-drop">{text().replay.dropNow}</p> : null;
}
