// What the lessons on softmax and digits ask of their figures.

import { HANDWRITING } from '../digits.ts';
import { flaws } from './audits.ts';
import { expect, test, whenTrained } from './fixtures.ts';

const stepsOf = async (figure) => (await figure.state()).steps;

test.describe('a run of training', () => {
  const changes = {
    'an empty patch': (element) => Object.assign(element, { state: {} }),
    'a new view': (element) => Object.assign(element, { state: { view: 'weights' } }),
    'an empty transition': (element) => element.transition({}),
    'an attribute': (element) => element.setAttribute('digit', '5'),
  };
  async function running(open) {
    const figure = await open('digits');
    await whenTrained(figure);
    await figure.press('Train');
    await expect.poll(() => stepsOf(figure)).toBeGreaterThan(0);
    return figure;
  }

  for (const [name, change] of Object.entries(changes)) {
    test(`is stopped from outside by ${name}`, async ({ open }) => {
      const figure = await running(open);
      await figure.element.evaluate(change);
      await expect(figure.element.getByRole('button', { name: 'Train', exact: true })).toBeVisible();
      await expect(figure.sentence).toContainText(`Step ${await stepsOf(figure)} `);
    });
  }

  test('stays at the step that a scene names', async ({ open }) => {
    const figure = await running(open);
    await figure.element.evaluate((element) => element.transition({ steps: 15 }));
    await expect.poll(() => figure.element.evaluate(({ summary }) => summary.busy)).toBe(false);
    await expect(figure.element.getByRole('button', { name: 'Train', exact: true })).toBeVisible();
    await expect(figure.sentence).toContainText('Step 15 ');
  });

  test('goes on through the figure’s own controls', async ({ open }) => {
    const figure = await running(open);
    await figure.press('Next');
    await figure.press('Weights');
    await figure.element.getByLabel('Full speed').check();
    const steps = await stepsOf(figure);
    await expect.poll(() => stepsOf(figure)).toBeGreaterThan(steps + 100);
  });
});

test('the digit on its own counts its steps, and its sentence keeps to that digit', async ({ open }) => {
  await expect((await open('digits', 'steps=15&show=inside,train')).plot).toContainText('probability, step 15');
  await expect((await open('digits', 'steps=15&show=loss')).plot).toContainText('step 15');
  await expect((await open('digits', 'steps=15&show=inside,sentence')).sentence).toHaveText(
    /^At step 15, the label 1 gets a probability of 0\.568, so the loss on this digit is 0\.56\d\.$/,
  );
});

test('zoom marks the lowest held-out loss only once the loss has risen from it', async ({ open }) => {
  const figure = await open('digits', 'steps=1000&zoom=true');
  await expect(figure.sentence).toContainText('Step 1,000');
  await expect(figure.plot).not.toContainText(/lowest|guessing/);
  await figure.set({ steps: 4000 });
  await expect(figure.sentence).toContainText('Step 4,000', { timeout: 60_000 });
  await expect(figure.plot).toContainText('lowest');
  expect(await figure.element.evaluate(flaws)).toEqual([]);
});

test('the lesson’s large pad reads a digit where it is drawn, and can be wiped', async ({ lesson, page }) => {
  const figure = await lesson('digits', 'en', 'draw');
  await whenTrained(figure);
  const pad = await figure.plot.locator('.pad').boundingBox();
  for (const stroke of HANDWRITING[2]) {
    const moveTo = (i) =>
      page.mouse.move(pad.x + (pad.width * stroke[i]) / 100, pad.y + (pad.height * stroke[i + 1]) / 100);
    await moveTo(0);
    await page.mouse.down();
    for (let i = 2; i < stroke.length; i += 2) await moveTo(i);
    await page.mouse.up();
  }
  await expect(figure.plot).toContainText('says 2');
  const [, x] = (await figure.state()).drawing;
  expect(Math.abs(x - HANDWRITING[2][0][0])).toBeLessThan(2);
  expect(await figure.element.evaluate(flaws)).toEqual([]);
  await figure.press('Wipe the pad');
  await expect(figure.plot).toContainText('draw here');
});

test('the logits on their own name the digit that wins', async ({ open }) => {
  const figure = await open('softmax', 'show=logits,answer');
  await expect(figure.plot).toContainText('answers 6');
  await figure.set({ logits: [0, 3, 0, 0, 0, 0, 2.9, 0, 0, 0] });
  await expect(figure.plot).toContainText('answers 1');
  await expect((await open('softmax')).plot).not.toContainText('answers');
});

test('softmax offers the grips that it is asked for', async ({ open }) => {
  for (const [grips, count] of Object.entries({ all: 10, one: 1, none: 0 }))
    await expect((await open('softmax', `grips=${grips}`)).plot.getByRole('slider')).toHaveCount(count);
});

test('softmax prints its slopes, and does not round the label’s 0.997 to certainty', async ({ open }) => {
  await expect((await open('softmax', 'show=gradient,slopes')).plot).toContainText(/0\.05\s*−0\.95\s*0\.10/);
  const sure = await open('softmax', 'logits=0,8,0,0,0,0,0,0,0,0&show=probabilities,values,answer');
  await expect(sure.plot).toContainText('0.997');
});
