// The little that differs from one engine to the next. `Visitor` builds the rest on it.
import type { Point } from '../aim';

export interface Size {
  width: number;
  height: number;
}

/** One page, in a browser profile of its own. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of a JavaScript expression, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  hover(point: Point): Promise<unknown>;
  /** Holds the mouse button down for `PRESS_MS`, where the pointer is. */
  press(): Promise<unknown>;
  type(text: string): Promise<unknown>;
  resize(viewport: Size): Promise<unknown>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
