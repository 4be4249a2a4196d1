import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { start } from './harness.js';

const { visit, stop, downloads } = await start();
after(stop);

// The unit tests check these against brute force, on Mesa. This is the same code on another GL.
test('the exact techniques agree with the ray tracer away from edges', async () => {
  const worst = await visit('', (page) =>
    page.evaluate(async () => {
      const WIDTH = 256;
      const params = 'scene=studio&animate=off&view=shadow-mask&camera=2.4,3,3.6&target=0,0.7,0';
      const open = (lesson) =>
        Object.assign(window.figure({ lesson, params }, WIDTH), {
          style: `width:${WIDTH}px;margin-top:5000px`,
        });
      const tracer = open('ray-traced-shadow');
      const worst = {};
      for (const [lesson, type] of [
        ['shadow-volume', 'point'],
        ['shadow-volume', 'directional'],
        ['shadow-map', 'spot'],
        ['shadow-map', 'directional'],
        ['point-shadow', 'point'],
      ]) {
        const element = open(lesson);
        for (const object of ['knot', 'ribbon', 'fins']) {
          for (const light of ['-3,5,-2', '-7,0.4,1', '0.15,1.1,0.05', '-60,45,-20']) {
            for (const each of [element, tracer]) each.set({ object, light, 'light-type': type });
            const [mask, truth] = [(await element.snapshot()).data, (await tracer.snapshot()).data];
            const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => 4 * (y * WIDTH + x)));
            let [wrong, shadowed] = [0, 0];
            for (let i = 0; i < truth.length; i += 4) {
              if (
                around.some(
                  (step) => truth[i + step] !== truth[i] || truth[i + step + 2] !== truth[i + 2],
                )
              )
                continue;
              shadowed += truth[i + 2] === 0;
              wrong += mask[i] >= 128 !== truth[i] >= 128;
            }
            worst[lesson] = Math.max(worst[lesson] ?? 0, wrong / shadowed);
          }
        }
      }
      return worst;
    }),
  );
  assert(
    worst['shadow-volume'] <= 0.005 && worst['shadow-map'] <= 0.03 && worst['point-shadow'] <= 0.03,
    JSON.stringify(worst),
  );
});

test('stats.error is the difference between the two masks, for every shadow lesson', async () => {
  const rows = await visit('', (page) =>
    page.evaluate(async () => {
      const params =
        'scene=courtyard&animate=off&view=shadow-mask&light=-3,4,2&camera=2,3,7&target=0,1,0&fov=40';
      const tracer = window.figure({ lesson: 'ray-traced-shadow', params }, 128);
      const rows = [];
      for (const { id } of await customElements.get('raster-lab').lessons()) {
        if (!id.includes('shadow')) continue;
        const element = window.figure({ lesson: id, params }, 128);
        const { data: mask } = await element.snapshot();
        const before = element.stats.error;
        tracer.set({
          'light-type': element.get('light-type'),
          'light-size': id === 'soft-shadow' ? element.get('light-size') : 0,
        });
        const { data: truth } = await tracer.snapshot();
        let [covered, lit, dark] = [0, 0, 0];
        for (let i = 0; i < mask.length; i += 4) {
          if (truth[i] !== truth[i + 2]) continue;
          covered++;
          lit += mask[i] >= 128 && truth[i] < 127;
          dark += mask[i] < 128 && truth[i] >= 127;
        }
        element.set({ view: 'error' });
        await element.snapshot();
        rows.push({ id, before, ...element.stats.error, lit: lit / covered, dark: dark / covered });
        element.remove();
      }
      return rows;
    }),
  );
  assert.equal(rows.length, 9);
  for (const { id, before, falseLit, falseShadow, lit, dark } of rows) {
    assert(
      before === undefined &&
        Math.abs(falseLit - lit) < 0.001 &&
        Math.abs(falseShadow - dark) < 0.001,
      id,
    );
  }
  assert(rows.find(({ id }) => id === 'blob-shadow').falseLit > 0.02);
});

test('the error tool is fetched when asked for, follows the figure, and plots against bias', () =>
  visit(
    '<raster-lab id=fig lesson=shadow-map preset=acne params=animate=off style="width:320px"></raster-lab>',
    async (page) => {
      await page.evaluate(() => window.fig.ready);
      assert(!downloads.some(({ path }) => path.includes('tools')));
      await page.evaluate(() => window.fig.setAttribute('tools', 'error'));
      const cell = page.getByRole('row', { name: /Falsely shadowed/ }).getByRole('cell');
      assert(parseFloat(await cell.textContent()) > 10);

      const plot = page.getByRole('img', { name: 'Both errors against bias' });
      await plot.waitFor();
      const heights = (line) =>
        line
          .getAttribute('points')
          .split(' ')
          .map((point) => -point.split(',')[1]);
      const [lit, shadowed] = await Promise.all(
        [0, 1].map((line) => plot.locator('polyline').nth(line).evaluate(heights)),
      );
      assert(lit.at(-1) > lit[0] && shadowed.at(-1) < shadowed[0]);

      await page.evaluate(() => window.fig.set({ bias: 0.08 }));
      await cell.filter({ hasText: /^[0-2]\./ }).waitFor();
      assert.equal(await page.evaluate(() => window.fig.get('view')), 'final');
    },
  ));

test('an area light converges on screen by itself, and then the page is idle', () =>
  visit(
    '<raster-lab id=fig lesson=ray-traced-shadow preset=area-light params=samples=16 controls=none style="width:320px"></raster-lab>',
    async (page) => {
      const draws = await page.evaluate(async () => {
        await window.fig.ready;
        for (let before = -1; before !== window.spy.draws || !before;) {
          before = window.spy.draws;
          await new Promise((resolve) => setTimeout(resolve, 1500));
        }
        const before = window.spy.draws;
        await window.fig.snapshot();
        return [before, window.spy.draws - before];
      });
      // Four bands of sixteen rays were traced, and the snapshot found them done.
      assert(draws[0] >= 64 && draws[1] < 16, String(draws));
    },
  ));
