import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { start } from './harness.js';

const { visit, stop } = await start();
after(stop);

const figure = (attributes) =>
  `<raster-lab id=fig lesson=shadow-map params=animate=off style="width:400px" ${attributes}></raster-lab>`;
const get = (page, key) =>
  page.evaluate(async (key) => (await window.fig.ready, window.fig.get(key)), key);

test('controls are labelled native inputs that drive the figure and follow it', () =>
  visit(figure('controls="preset map-size filter show-map light"'), async (page) => {
    await page.getByLabel('Map size').press('ArrowLeft');
    await page.getByLabel('Filter').selectOption('hard');
    await page.getByLabel("Light's view").check();
    await page.getByLabel('Light y').press('End');
    assert.equal(
      await page.evaluate(() => window.fig.state),
      'map-size=512&filter=hard&show-map=true&light=-6,100,0.2&animate=false',
    );
    await page.getByLabel('Preset').selectOption('acne');
    assert.deepEqual([await get(page, 'bias'), await get(page, 'animate')], [0, false]);
    assert.equal(await page.getByLabel('Map size').getAttribute('aria-valuetext'), '256');
    assert.equal(await page.getByLabel("Light's view").isChecked(), false);
    await page.getByText('Raise the bias').waitFor();
  }));

test('a figure reserves its space before it loads, at any width', async () => {
  for (const width of [340, 760]) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const before = (page) =>
      page.route('**/*.wasm', async (route) => (await held, route.continue()));
    const tags = [
      '',
      'controls=all',
      'preset=contact-leak controls=bias',
      'controls=none',
      'compare=shadow-volume controls=all',
    ];
    const body = tags
      .map(
        (tag) =>
          `<raster-lab lesson=shadow-map params=animate=off style="width:${width}px" ${tag}></raster-lab>`,
      )
      .join('');
    await visit(
      body,
      async (page) => {
        const heights = () =>
          page.$$eval('raster-lab', (all) => all.map((each) => each.offsetHeight));
        const early = await heights();
        release();
        await page.$$eval('raster-lab', (all) => Promise.all(all.map((each) => each.ready)));
        assert.deepEqual(await heights(), early);
        assert.equal(early[3], Math.round((width * 9) / 16));
      },
      { before },
    );
  }
});

test('inputs and buttons in the prose drive a figure and follow it', () =>
  visit(
    `${figure('controls=none')}
    <input id=bias type=range data-figure=fig data-param=bias>
    <input id=own type=range min=20 max=60 value=25 data-figure=fig data-param=fov>
    <select id=filter data-figure=fig data-param=filter></select>
    <output id=shown data-figure=fig data-param=bias></output>
    <button id=overdo data-figure=fig data-preset=peter-panning>overdo it</button>`,
    async (page) => {
      assert.equal(await get(page, 'fov'), 25);
      assert.deepEqual(await page.$eval('#bias', ({ min, max, value }) => [min, max, value]), [
        '0',
        '0.5',
        '0.002',
      ]);
      assert.equal(await page.getAttribute('#own', 'max'), '60');
      await page.fill('#bias', '0.125');
      await page.selectOption('#filter', 'hard');
      assert.deepEqual([await get(page, 'bias'), await get(page, 'filter')], [0.125, 'hard']);
      await page.click('#overdo');
      assert.deepEqual(
        [
          await page.inputValue('#bias'),
          await page.textContent('#shown'),
          await page.inputValue('#filter'),
        ],
        ['0.5', '0.5', 'pcf'],
      );
      assert.equal(await page.getAttribute('#overdo', 'aria-pressed'), 'true');
      await page.evaluate(() =>
        document.body.insertAdjacentHTML(
          'beforeend',
          '<input id=late type=checkbox data-figure=fig data-param=shadows>',
        ),
      );
      assert(await page.isChecked('#late'));
    },
  ));

test('the camera orbits and the light follows its handle, by pointer and by keyboard', () =>
  visit(
    figure('controls=none'),
    async (page) => {
      const drag = async (from, to) => {
        await page.mouse.move(...from);
        await page.mouse.down();
        await page.mouse.move(...to, { steps: 3 });
        await page.mouse.up();
        await page.evaluate(() => window.frames_());
      };
      const handle = page.getByRole('button', { name: /^Light/ });
      const middle = async () =>
        handle.boundingBox().then(({ x, y }) => [Math.round(x + 18), Math.round(y + 18)]);
      await drag(await middle(), [300, 50]);
      await page.mouse.move(0, 0);
      assert.deepEqual(await middle(), [300, 50]);
      const [x] = await get(page, 'light');
      assert(x > 0);
      await handle.press('ArrowLeft');
      assert((await get(page, 'light'))[0] < x);

      const reach = async () => get(page, 'camera').then(([x, y, z]) => Math.hypot(x, y - 0.95, z));
      const distance = await reach();
      await drag([200, 180], [120, 180]);
      const [dragged] = await get(page, 'camera');
      assert(dragged > 4 && Math.abs((await reach()) - distance) < 0.01);
      await page.keyboard.press('ArrowLeft');
      assert((await get(page, 'camera'))[0] < dragged);
      await page.keyboard.press('+');
      assert((await reach()) < distance - 0.5);
    },
    { deviceScaleFactor: 2 },
  ));

test('the page keeps its wheel, its keys, its title and its globals', () =>
  visit(
    `${figure('controls=none')}<input id=text><div style="height:3000px"></div>`,
    async (page) => {
      const camera = await get(page, 'camera');
      await page.locator('#text').pressSequentially('a b+');
      await page.mouse.move(200, 150);
      await page.keyboard.down('Control');
      await page.mouse.wheel(0, 100);
      await page.keyboard.up('Control');
      await page.waitForFunction((z) => window.fig.get('camera')[2] > z, camera[2]);
      const zoomed = await get(page, 'camera');
      await page.mouse.wheel(0, 100);
      await page.waitForFunction(() => scrollY === 100);
      assert.deepEqual(
        [await get(page, 'camera'), await page.inputValue('#text'), await page.title()],
        [zoomed, 'a b+', 'Host'],
      );
      assert.deepEqual(
        await page.evaluate(() =>
          Object.keys(window).filter((name) => /module|sdl|raster|^gl/i.test(name)),
        ),
        [],
      );
    },
  ));

test("the default controls include a preset's cure, in the same room", () =>
  visit(figure(''), async (page) => {
    const shown = () =>
      page.locator('[part=controls] [name]').evaluateAll((all) => all.map(({ name }) => name));
    await get(page, 'bias');
    assert.deepEqual(await shown(), ['map-size', 'bias', 'filter', 'show-map', 'animate']);
    await page.evaluate(() => window.fig.setAttribute('preset', 'near-too-close'));
    assert.deepEqual(await shown(), ['near', 'map-size', 'bias', 'filter', 'animate']);
  }));
