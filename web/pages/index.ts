import type { RasterLab } from '../element/element.ts';
import { make } from '../element/dom.ts';

const element = (await customElements.whenDefined('raster-lab')) as typeof RasterLab;
for (const { id, title } of await element.lessons()) {
  const link = make('a', { href: `embed.html?lesson=${id}&controls=all` }, title);
  document.getElementById('playgrounds')?.append(make('li', {}, link));
}
