// Rebuilds whole `state` frames from lean ones, which leave out the fields that have not changed.
import type { ServerMessage } from '../generated/protocol';

interface Frame {
  type: string;
  changes?: boolean;
  view?: object;
}

/** Makes the reader of one socket, whose first `state` is whole. */
export function frameReader(): (text: string) => ServerMessage {
  let last: Frame | undefined;
  return (text) => {
    const { changes, ...frame }: Frame = JSON.parse(text);
    if (frame.type !== 'state') return frame as ServerMessage;
    last = changes ? { ...last, ...frame, view: { ...last?.view, ...frame.view } } : frame;
    return last as ServerMessage;
  };
}
