// Weight decay and temperature in the digits figure, and the lesson on temperature.
import { flaws } from './audits.ts';
import { expect, PHONE, test, whenIdle } from './fixtures.ts';

/** What the very next drawing holds. */
const firstDrawing = ({ element }, patch) =>
  element.evaluate(async (figure, state) => {
    figure.state = state;
    await figure.ready;
    return {
      busy: figure.summary.busy,
      text: figure.shadowRoot.querySelector('.plot').textContent,
      ...figure.readings,
    };
  }, patch);

test.use(PHONE);

test('a prior repairs the network beside the run without one, and going back takes no training', async ({ open }) => {
  test.slow();
  const figure = await open('digits', 'steps=4000&zoom=true&show=loss,baseline,decay,sentence');
  await expect(figure.plot).toContainText(/held-out loss\s+0.307/, { timeout: 200_000 });

  const waiting = await firstDrawing(figure, { decay: 0.002 });
  expect(waiting).toMatchObject({ busy: true, decay: '0.002', baselineLoss: '0.307' });
  // The only loss on show is the one that is known.
  expect(waiting.text.match(/\d\.\d{3}/g)).toEqual(['0.307']);
  await whenIdle(figure);
  await expect(figure.sentence).toContainText('the held-out loss is 0.233, against 0.307 with none');
  await expect(figure.plot).toContainText('no decay 0.307');

  expect(await firstDrawing(figure, { decay: 0 })).toMatchObject({ busy: false, loss: '0.307' });
  expect(await firstDrawing(figure, { decay: 0.002 })).toMatchObject({ busy: false, loss: '0.233' });
});

test('a link with a decay trains the run without it too', async ({ open }) => {
  const plain = await open('digits', 'steps=50');
  await expect(plain.sentence).toContainText('Step 50 ');
  const { loss } = await plain.element.evaluate(({ readings }) => readings);
  const figure = await open('digits', 'steps=50&decay=0.02');
  await expect(figure.sentence).toContainText(`against ${loss} with none`);
});

test('a best temperature that is off the axis, or that does not exist, is said to be so', async ({ open }) => {
  const figure = await open('digits', 'view=temperature');
  await expect(figure.plot).toContainText(/best . = 84.66 →/u);
  await figure.set({ seed: 2 });
  await expect(figure.sentence).toContainText('never beats guessing');
  await expect(figure.plot).toContainText(/no best . →/u);
  expect(await figure.element.evaluate(flaws)).toEqual([]);
});

test('the lesson finds the temperature by hand and judges it, with one wait for training', async ({ lesson, page }) => {
  test.slow();
  const figure = await lesson('temperature');
  await expect(figure.plot).toContainText('says 3 (99.3%)', { timeout: 200_000 });
  await whenIdle(figure);
  await figure.element.evaluate((element) =>
    element.addController({ hostUpdated: () => element.summary?.busy && Object.assign(window, { waited: true }) }),
  );
  const step = page.locator('[data-step][aria-current="step"]');
  const answer = (text) => step.locator('.option', { hasText: text }).click();
  async function onTo(id) {
    await expect(step).toHaveClass(/done/);
    await page.locator('[data-continue]').click();
    await expect(step).toHaveId(id);
  }

  await answer('Over 90%');
  await onTo('divide');
  await expect(figure.plot).toContainText('says 0 (90%)');
  await figure.type('Temperature T', '4');
  await expect(figure.plot).toContainText('says 0 (48.7%)');
  await onTo('order');
  await answer('No, none can');
  await expect(figure.plot).toContainText('says 3 (55%)');
  await onTo('best');
  await expect(figure.plot).toContainText('0.278');
  await expect(figure.plot).not.toContainText('best');
  const [one, two] = [await figure.tick('1'), await figure.tick('2')];
  await figure.drag('Temperature T', { dx: Math.log2(1.7) * (two.x - one.x) });
  await expect(figure.plot).toContainText(/best . = 1.72/u);
  await onTo('judge');
  await expect(figure.plot).not.toContainText('0.260');
  await answer('Lower loss, the same accuracy');
  await expect(figure.plot).toContainText(/0.336\s*0.260\s*accuracy\s*93%\s*93%/);
  await onTo('calibration');
  await expect(figure.plot).toContainText('89 / 79');
  await figure.type('Temperature T', '1.7');
  await expect(figure.plot).toContainText('90 / 91');
  await onTo('shrink');
  await expect(figure.plot).toContainText('says 0 (90%)');
  await step.locator('.option.right').click();
  await expect(figure.plot).toContainText(/÷ 2.*says 0 \(72%\)/s);
  expect(await page.evaluate(() => window.waited)).toBeUndefined();
});
