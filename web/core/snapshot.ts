// Finished pictures, made off screen and one at a time.
import { contextLost, contextRestored } from './context.ts';
import type { Figure, Pairs } from './figure.ts';
import { finishSlices, sliceBudget } from './slices.ts';
import type { Size, Stats } from './types.ts';

export interface Snapshot {
  image: ImageData;
  stats: Stats;
}

async function develop(figure: Figure, size: Size): Promise<Snapshot> {
  for (;;) {
    try {
      if (contextLost()) await contextRestored();
      const status = figure.draw(size, sliceBudget, true, true);
      if (figure.slicesRun) await finishSlices(figure.slicesRun, status === 'working');
      const image = status === 'done' ? figure.read(size) : undefined;
      if (image && !contextLost()) return { image, stats: figure.picture.stats };
    } catch (error) {
      if (!contextLost()) throw error;
    }
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** The picture of the figure's state at this call with any changes, whatever happens meanwhile. */
export function snapshot(figure: Figure, size: Size, changes: Pairs = []): Promise<Snapshot> {
  const clone = figure.clone();
  clone.set(changes);
  const result = queue.then(() => develop(clone, size)).finally(() => clone.sleep());
  queue = result.catch(() => undefined);
  return result;
}
