// One observer of each kind for all the page's figures.
import { redrawAll } from '../core/player.ts';

export interface Watcher {
  visible(visible: boolean): void;
  resized(): void;
}

const watchers = new WeakMap<Element, Watcher>();
let observers: (IntersectionObserver | ResizeObserver)[] | undefined;

function watchPixelRatio(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    'change',
    () => {
      redrawAll();
      watchPixelRatio();
    },
    { once: true },
  );
}

export function watch(element: Element, watcher: Watcher): void {
  if (!observers) {
    observers = [
      new ResizeObserver((entries) =>
        entries.forEach(({ target }) => watchers.get(target)?.resized()),
      ),
      // A little ahead of the viewport, so that a figure is there when the reader arrives.
      new IntersectionObserver(
        (entries) =>
          entries.forEach(({ target, isIntersecting }) =>
            watchers.get(target)?.visible(isIntersecting),
          ),
        { rootMargin: '150px' },
      ),
    ];
    watchPixelRatio();
  }
  watchers.set(element, watcher);
  for (const observer of observers) observer.observe(element);
}

export function unwatch(element: Element): void {
  watchers.delete(element);
  for (const observer of observers ?? []) observer.unobserve(element);
}
