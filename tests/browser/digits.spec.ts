import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { HANDWRITING, idxPair } from '../digits.ts';
import { dist, expect, figureAt, PHONE, whenReady, whenStarted } from './fixtures.ts';
import { test } from './hosts.ts';

const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
  }, count);
const stepsOf = async (figure) => (await figure.state()).steps;

/** Acts from inside the page once the run is past a step. From outside, the run could be over first. */
const oncePast = (figure, steps, act) =>
  figure.element.evaluate(
    (element, [least, what]) =>
      element.addEventListener('change', function listener({ detail }) {
        if (detail.steps <= least) return;
        element.removeEventListener('change', listener);
        if (what === 'pause') element.shadowRoot.querySelector('[aria-label=Pause]').click();
        else scrollTo(0, 0);
      }),
    [steps, act],
  );

/** Each look at the clock takes 0.1 ms or more, so that no machine fits a whole run into a few frames. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const real = performance.now.bind(performance);
    let last = 0;
    performance.now = () => {
      last = Math.max(real(), last + 0.1);
      return last;
    };
  }),
);

test('in the offline file, the shipped digits pass 92% and then overfit, with the page still drawing', async ({
  page,
  context,
}) => {
  const offline = new URL('likelihood-lab.html', dist);
  expect(statSync(offline).size).toBeLessThanOrEqual(3_200_000);
  await context.setOffline(true);
  await page.goto(`${offline}#digits/play`);
  const figure = await whenStarted(page);
  await expect(figure.sentence).toContainText('The weights are random');
  await figure.element.evaluate((element) => {
    window.seen = [];
    element.addEventListener('change', ({ detail }) => window.seen.push(detail.steps));
  });
  await figure.element.getByLabel('Full speed').check();
  await figure.press('Train');
  await expect(figure.sentence).toContainText(/Step 10,000.*held-out loss has risen.*accuracy at 9[3-5]/, {
    timeout: 400_000,
  });
  expect((await page.evaluate(() => window.seen)).length).toBeGreaterThan(50);
  // The lesson says: about 90% sure, and right about three times in four.
  await figure.press('Calibration');
  await expect(figure.plot).toContainText(/(89|90|91) \/ 7[2-8]/);
});

test('the digits load only when the figure is reached, and training rests while it is away', async ({ host, page }) => {
  const loads = [];
  page.on('request', (request) => request.url().includes('mnist.js') && loads.push(request.url()));
  await host(
    '<script src="SITE/embed.js"></script><p style="height: 300vh"></p><likelihood-lab figure="digits"></likelihood-lab>',
  );
  await whenReady(page);
  const figure = figureAt(page, page.locator('likelihood-lab'));
  await frames(page, 5);
  expect(loads).toHaveLength(0);
  await figure.element.scrollIntoViewIfNeeded();
  await oncePast(figure, 1, 'leave');
  await figure.press('Train');
  await expect.poll(() => stepsOf(figure)).toBeGreaterThan(1);
  await expect(figure.sentence).toContainText(/^Step \d/);
  expect(loads).toHaveLength(1);

  // The figure's own observer is older, and so has been told by the time that this one is.
  await expect(figure.element).not.toBeInViewport();
  const { steps } = await figure.state();
  await frames(page, 60);
  expect(await figure.state()).toMatchObject({ steps });
  await figure.element.scrollIntoViewIfNeeded();
  await expect.poll(() => stepsOf(figure)).toBeGreaterThan(steps);
});

test('a paused run is the one that its link gives, and Step and Rewind work', async ({ open }) => {
  const figure = await open('digits', 'fast=true');
  await oncePast(figure, 70, 'pause');
  await figure.press('Train');
  await expect.poll(() => stepsOf(figure)).toBeGreaterThan(70);
  await expect(figure.element.getByRole('button', { name: 'Train', exact: true })).toBeEnabled();
  const { steps } = await figure.state();
  await figure.press('Step');
  await expect(figure.sentence).toContainText(`Step ${(steps + 1).toLocaleString('en')}`);
  const sentence = await figure.sentence.textContent();
  await figure.press('Rewind');
  await expect(figure.sentence).toContainText('The weights are random');
  await expect((await open('digits', `steps=${steps + 1}`)).sentence).toHaveText(sentence);
});

test('a rate that diverges is explained, and a lower one recovers', async ({ open }) => {
  const figure = await open('digits', 'steps=100');
  for (const [rate, words] of [
    ['100', 'Training diverged'],
    ['5', 'the steps overshoot'],
    ['0.1', 'Step 100 '],
  ]) {
    await figure.type('Learning rate', rate);
    await expect(figure.sentence).toContainText(words);
    for (const view of ['Mistakes', 'Weights', 'Calibration', 'Digit']) {
      await figure.press(view);
      expect(await figure.element.locator('.figure').innerHTML()).not.toMatch(/NaN/);
    }
  }
});

test('training again after a change can be paused, and keeps the last run to compare', async ({ open }) => {
  const figure = await open('digits', 'steps=60');
  await expect(figure.sentence).toContainText('Step 60 ');
  await figure.type('Learning rate', '0.1');
  await expect(figure.plot).toContainText('last run');
  await figure.element.evaluate(async (element) => {
    element.state = { steps: 10_000 };
    await element.ready;
    element.shadowRoot.querySelector('button.primary').click();
  });
  expect((await figure.state()).steps).toBeLessThan(100);
});

test('a digit is drawn with the mouse, or picked with the keyboard', async ({ open, page }) => {
  const figure = await open('digits', 'steps=1500&view=draw');
  await expect(figure.sentence).toContainText('Step 1,500');
  const pad = await figure.plot.locator('.pad').boundingBox();
  for (const digit of [4, 2]) {
    for (const stroke of HANDWRITING[digit]) {
      // Small, and in a corner.
      const moveTo = (i) =>
        page.mouse.move(pad.x + (pad.width * stroke[i]) / 200, pad.y + (pad.height * stroke[i + 1]) / 200);
      await moveTo(0);
      await page.mouse.down();
      for (let i = 2; i < stroke.length; i += 2) await moveTo(i);
      await page.mouse.up();
    }
    await expect(figure.plot).toContainText(`says ${digit}`);
    await figure.press('Wipe the pad');
  }
  await figure.press('Digit');
  await figure.type('Example', '16');
  await expect(figure.plot).toContainText('says 6');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws without scrolling', async ({ lesson, page }) => {
    const figure = await lesson('digits', 'en', 'play');
    await figure.set({ steps: 500, view: 'draw' });
    await figure.element.evaluate((element) => element.scrollIntoView());
    await expect(figure.sentence).toContainText('Step 500');
    const [{ x, y }, scrolled] = [await figure.plot.locator('.pad').boundingBox(), await page.evaluate(() => scrollY)];
    const input = await page.context().newCDPSession(page);
    for (const [i, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove'].entries()) {
      await input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 70 - 2 * i, y: y + 20 + 33 * i }] });
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(figure.plot).toContainText('says 1');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('a bad file is named and changes nothing, and four good ones are trained on', async ({ open, page }) => {
  const figure = await open('digits', 'steps=10');
  await expect(figure.sentence).toContainText('Step 10 ');
  const [images, labels, testImages, testLabels] = [...idxPair(0, 900), ...idxPair(900, 1000)];
  await figure.element
    .locator('input[type=file]')
    .setInputFiles([
      file('a.gz', gzipSync(images).subarray(0, 5000)),
      file('b', labels),
      file('c.gz', gzipSync(testImages)),
      file('<i>d', testLabels),
    ]);
  await expect(figure.element.locator('.upload')).toHaveText('a.gz is cut off or damaged: it does not unzip.');
  await expect(figure.plot).toContainText('4,000 training');
  await expect(figure.sentence).toContainText('Step 10 ');

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'a.gz'));
      return transfer;
    },
    [...gzipSync(images)],
  );
  await figure.plot.dispatchEvent('drop', { dataTransfer });
  await expect(figure.plot).toContainText('900 training');
  await expect(figure.plot).toContainText('100 held out');
  // It trains by itself, past where the shipped digits had stopped.
  await expect.poll(() => stepsOf(figure)).toBeGreaterThan(10);
});

test('digits that fail to load can be tried again', async ({ open, page }) => {
  await page.route('**/mnist.js*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  const figure = await open('digits');
  await expect(figure.sentence).toContainText('could not be loaded');
  await page.unrouteAll();
  await figure.press('Try again');
  await expect(figure.sentence).toContainText('The weights are random');
});
