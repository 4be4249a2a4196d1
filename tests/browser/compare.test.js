import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { start } from './harness.js';

const { visit, stop } = await start();
after(stop);

const figure = (attributes) => `<raster-lab id=fig style="width:400px" ${attributes}></raster-lab>`;

test('the wipe moves by pointer and by keyboard, and nothing else moves with it', () =>
  visit(figure('lesson=shadow-map compare=shadow-volume params=animate=off'), async (page) => {
    const state = () => page.evaluate(() => window.fig.state);
    const wipe = page.getByRole('slider', { name: /Wipe/ });
    await wipe.hover();
    await page.mouse.down();
    await page.mouse.move(100, 60, { steps: 3 });
    await page.mouse.up();
    assert.equal(await state(), 'animate=false&wipe=0.25');
    await wipe.press('ArrowRight');
    assert.equal(await state(), 'animate=false&wipe=0.27');
    assert.equal((await wipe.boundingBox()).x + 16, 108);
    await wipe.press('End');
    assert.equal(await wipe.getAttribute('aria-valuenow'), '1');
  }));

test('b. keys and b.preset set the second side, and state gives both back', async () => {
  const result = await visit(
    figure(
      'lesson=shadow-map compare=shadow-map params="b.bias=0.1&b.preset=aliasing&animate=off"',
    ),
    (page) =>
      page.evaluate(async () => {
        const { fig, differing } = window;
        const picture = await fig.snapshot();
        const copy = window.figure(
          { lesson: 'shadow-map', compare: 'shadow-map', params: fig.state },
          400,
        );
        const alone = await window
          .figure({ lesson: 'shadow-map', params: 'animate=off' }, 400)
          .snapshot();
        const result = [
          fig.state,
          differing(picture, await copy.snapshot()),
          differing(picture, alone) > 0.01,
        ];
        fig.set({ 'b.preset': 'default' });
        return [...result, differing(await fig.snapshot(), alone)];
      }),
  );
  assert.deepEqual(result, ['animate=false&b.map-size=96&b.bias=0.1&b.filter=hard', 0, true, 0]);
});

test('whichever side lacks the light type says so', () =>
  visit(figure('lesson=shadow-map compare=point-shadow params=animate=off'), async (page) => {
    await page.getByText('No directional light here: this side uses a point light').waitFor();
    await page.evaluate(() => window.fig.set({ 'light-type': 'point' }));
    await page.getByText('No point light here: this side uses a directional light').waitFor();
  }));
