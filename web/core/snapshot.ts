// Finished pictures, made off screen and one at a time.
import { contextLost, contextRestored, gpuIdle } from './context.ts';
import type { Figure, Pairs } from './figure.ts';
import { finishSlices, sliceBudget, takeTurn } from './slices.ts';
import type { Size, Stats } from './types.ts';

export interface Snapshot {
  image: ImageData;
  stats: Stats;
}

async function attempt(figure: Figure, size: Size): Promise<Snapshot | undefined> {
  const status = figure.draw(size, sliceBudget, false, true);
  if (figure.slicesRun) await finishSlices(figure.slicesRun, status === 'working');
  else if (figure.sliced || status === 'preparing') await gpuIdle();
  const image = status === 'done' ? figure.read(size) : undefined;
  return image && { image, stats: figure.picture.stats };
}

async function develop(figure: Figure, size: Size): Promise<Snapshot> {
  for (;;) {
    if (contextLost()) await contextRestored();
    try {
      const result = await takeTurn(() => attempt(figure, size));
      if (result && !contextLost()) return result;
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
