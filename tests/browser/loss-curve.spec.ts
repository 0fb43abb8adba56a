// The lesson on squared error, as a learner goes through it, and its figure at the edges.
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

test('the steps reach both slopes, the race, the smoothed minimum and the two baselines', async ({ lesson, page }) => {
  test.slow();
  const figure = await lesson('loss-curve');
  async function finish(id, ...texts) {
    await expect(page.locator(`[data-step="${id}"]`)).toHaveClass(/\bdone\b/, { timeout: 60_000 });
    for (const text of texts) await expect(figure.plot).toContainText(text);
    await page.locator('[data-continue]').click();
  }

  await figure.type('Prediction q', '0.02');
  await finish('two', '3.912', '0.960');
  await figure.type('Logit z', '-5');
  await finish('logit', 'q = 0.0067');
  await expect(figure.plot).not.toContainText('logit');
  await page.getByText('No, it can be far slower').click();
  await finish('train', 'logit z');
  await expect(figure.plot).toContainText('−0.250');
  const [left, right] = [await figure.tick('−6'), await figure.tick('−4')];
  await figure.drag('Logit z', { x: (left.x + right.x) / 2 });
  await finish('slopes', '−0.993', '−0.0132');
  await figure.press('Run');
  await finish('race', 'step 6', 'step 85');
  await figure.type('Smoothing ε', '0.2');
  await finish('smoothing', 'label 1 → 0.9');
  await expect(figure.plot).not.toContainText('lowest');
  await figure.type('Logit z', '2.2');
  await finish('bottom', 'lowest: 0.325 at q = 0.9, z = 2.197');
  await figure.type('Prediction q', '0.1');
  await finish('guessing', 'among 10: 2.303', 'among 2: 0.693');
  await figure.type('Prediction q', '0.67');
  await finish('base-rate', 'lowest: 0.632 at q = 0.6736');
});

test('a hard label has no finite best logit, and a loss off the axis is said to be', async ({ open }) => {
  const figure = await open('loss-curve', 'label=0&logit=4&top=1');
  await expect(figure.plot).toContainText('lowest: 0 at q = 0, as z → −∞');
  await expect(figure.plot).toContainText('↑ off the top at z = 4');
  await expect(figure.plot).toContainText('4.018');
});

test('a q of 0 or 1 goes to the last logit, and its box says where that is', async ({ open }) => {
  const figure = await open('loss-curve');
  await figure.type('Prediction q', '1');
  await expect(figure.box('Prediction q')).toHaveValue('0.9975');
  await figure.handle('Prediction q').press('Home');
  await expect(figure.box('Logit z')).toHaveValue('−6');
});

test('a finished race leaves the curves clear, and starts again from its first step', async ({ open }) => {
  const figure = await open('loss-curve');
  await expect(figure.plot.locator('.footprints')).toHaveCount(0);
  await figure.press('Step');
  await expect(figure.sentence).toContainText('At step 1 of gradient descent, q is 0.0179');
  await expect(figure.plot.locator('.footprints')).toHaveCount(2);
});

test('in free play on a low desktop, the two loss panels stand side by side', async ({ lesson, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const figure = await lesson('loss-curve', 'en', 'play');
  const [q, z] = [await figure.grip('Prediction q'), await figure.grip('Logit z')];
  expect(z.y).toBeCloseTo(q.y, 0);
  await expect(figure.plot).toContainText('guess: ln 2');
});
