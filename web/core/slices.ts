// Paces work that comes in slices, such as ray tracing, to what this GPU does in a moment.
import { gpuIdle } from './context.ts';

const AIM_MS = 40;

export let sliceBudget = 4;

/** Waits for the slices just given to the GPU. `alone` says that it was given nothing else. */
export async function finishSlices(count: number, alone: boolean): Promise<void> {
  const start = performance.now();
  await gpuIdle();
  const affordable = Math.ceil((count * AIM_MS) / (performance.now() - start));
  if (affordable > sliceBudget) sliceBudget = Math.min(affordable, 2 * sliceBudget);
  else if (alone && count >= sliceBudget) sliceBudget = affordable;
}
