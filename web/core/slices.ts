// Paces work that comes in slices, such as ray tracing, so that the page never waits for the GPU.
//
// Drawing does not block. But reading pixels does, and so may the browser's painting of the canvas,
// until everything queued before is done. So while slices are with the GPU, others wait their turn.
import { gpuIdle } from './context.ts';

const AIM_MS = 40;

/** How many slices this GPU does in about AIM_MS. */
export let sliceBudget = 4;

let lastTurn: Promise<unknown> = Promise.resolve();
let turns = 0;

export function gpuTaken(): boolean {
  return turns > 0;
}

/** Runs a job once those before it are over. */
export function takeTurn<T>(job: () => T | Promise<T>): Promise<T> {
  turns++;
  const result = lastTurn.then(job).finally(() => turns--);
  lastTurn = result.catch(() => undefined);
  return result;
}

/** Waits for the slices just given to the GPU. `alone` says that it was given nothing else. */
export async function finishSlices(count: number, alone: boolean): Promise<void> {
  const start = performance.now();
  await gpuIdle();
  const affordable = Math.ceil((count * AIM_MS) / (performance.now() - start));
  if (affordable > sliceBudget) sliceBudget = Math.min(affordable, 2 * sliceBudget);
  else if (alone && count >= sliceBudget) sliceBudget = affordable;
}

/** Resolves once the browser has painted, or soon if the page is hidden and it will not. */
export function painted(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
