// Opens the tools that the `tools` attribute names, and keeps them up to date.
import { lessons } from 'rasterlab:manifest';
import type { Figure } from '../core/figure.ts';
import { snapshot } from '../core/snapshot.ts';
import type { Size } from '../core/types.ts';
import { unknown } from '../core/wasm.ts';
import type { Bench, ToolModule } from '../tools/tool.ts';
import { adoptStyle, make } from './dom.ts';

const MODULES: Record<string, () => Promise<ToolModule>> = {
  // @ts-expect-error The path is dist/'s, not the source tree's.
  error: () => import('./tools/error.js') as Promise<ToolModule>,
};

/** After a tool has done its work, the figure has the GPU to itself for this long. */
const REST_MS = 400;

/** Each wanted tool that the lesson has, with how many panels it fills. */
function offered(wanted: string[], lesson: string): [string, number][] {
  const panels = lessons.get(lesson)?.tools ?? {};
  return Object.keys(MODULES).flatMap((name) =>
    panels[name] && (wanted.includes(name) || wanted.includes('all')) ? [[name, panels[name]]] : [],
  );
}

export class Tools {
  readonly root = make('div', { class: 'tools', part: 'tools' });
  readonly #size: () => Size;
  #open: { bench: Bench; update: () => void }[] = [];

  constructor(size: () => Size) {
    this.#size = size;
  }

  reserve(wanted: string[], lesson: string): void {
    if (this.#open.length) return;
    const count = offered(wanted, lesson).reduce((sum, [, panels]) => sum + panels, 0);
    this.root.replaceChildren(
      ...Array.from({ length: count }, () => make('div', { part: 'panel' })),
    );
  }

  open(figure: Figure, wanted: string[], failed: (error: unknown) => void): void {
    const known = [...Object.keys(MODULES), 'all', 'none'];
    const stranger = wanted.find((name) => !known.includes(name));
    if (stranger) throw unknown('tool', stranger, known);
    this.close();
    this.reserve(wanted, figure.setup.id);
    const panels = [...this.root.children] as HTMLElement[];
    for (const [name, count] of offered(wanted, figure.setup.id)) {
      const bench: Bench = {
        panels: panels.splice(0, count),
        setup: figure.setup,
        size: this.#size,
        values: () => figure.values,
        snapshot: (size, changes) => snapshot(figure, size, changes),
        closed: false,
      };
      this.#open.push({ bench, update: paced(bench, this.#start(name, bench), failed) });
    }
    this.update();
  }

  close(): void {
    for (const { bench } of this.#open.splice(0)) bench.closed = true;
  }

  update(): void {
    for (const { update } of this.#open) update();
  }

  async #start(name: string, bench: Bench): Promise<() => Promise<void>> {
    const module = await MODULES[name]();
    adoptStyle(this.root.getRootNode() as ShadowRoot, module.css);
    return module.open(bench);
  }
}

/** Runs a tool's work after each request, but never twice at once and never without a rest. */
function paced(
  bench: Bench,
  started: Promise<() => Promise<void>>,
  failed: (error: unknown) => void,
): () => void {
  let running = false;
  let wanted = false;
  const run = async () => {
    running = true;
    const work = await started;
    while (wanted && !bench.closed) {
      wanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    running = false;
  };
  return () => {
    wanted = true;
    if (!running) run().catch(failed);
  };
}
