import type { RasterLab } from '../element/element.ts';
import { make } from '../element/dom.ts';

const element = (await customElements.whenDefined('raster-lab')) as typeof RasterLab;
const lessons = await element.lessons();

for (const { id, title } of lessons) {
  const link = make('a', { href: `embed.html?lesson=${id}&controls=all&tools=all` }, title);
  document.getElementById('playgrounds')?.append(make('li', {}, link));
}

const pair = document.getElementById('pair');
for (const [side, attribute] of Object.entries({ left: 'lesson', right: 'compare' })) {
  const select = document.getElementById(side) as HTMLSelectElement;
  for (const { id, title } of lessons.filter(({ id }) => id.includes('shadow'))) {
    select.add(new Option(title, id, false, id === pair?.getAttribute(attribute)));
  }
  select.addEventListener('change', () => pair?.setAttribute(attribute, select.value));
}
