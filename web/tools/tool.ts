// What passes between the element and a tool. A tool's code is fetched when it is first opened.
import type { Pairs } from '../core/figure.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Setup, Size, Value } from '../core/types.ts';

export interface Bench {
  /** Empty boxes, whose room was reserved before the tool arrived. */
  panels: HTMLElement[];
  setup: Setup;
  size(): Size;
  values(): Record<string, Value>;
  /** Draws the figure off screen with some values changed. */
  snapshot(size: Size, changes: Pairs): Promise<Snapshot>;
  /** Whether the tool has been closed, so that long work can stop. */
  closed: boolean;
}

export interface ToolModule {
  css: string;
  /** Returns what to call when the figure has been drawn anew. No two calls overlap. */
  open(bench: Bench): () => Promise<void>;
}
