// The one lesson that changes figure between its steps.
import { storyboard } from '../../web/lessons/one-cure/steps.ts';
import { expect, figureAt, OFFLINE, PHONE, test, whenStarted } from './fixtures.ts';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const onward = (page) => page.locator('[data-continue]').click();
const choose = (page, id) => page.locator(`#${id} h2 a`).dispatchEvent('click');
const expectReadings = ({ element }, wanted) =>
  expect.poll(() => element.evaluate(({ readings }) => readings), { timeout: 60_000 }).toMatchObject(wanted);

test('one slider repairs the coin, the die, the cats and the network', async ({ lesson, page }) => {
  test.slow();
  const figure = await lesson('one-cure');
  async function repair(before, strength, after) {
    await expectReadings(figure, before);
    const box = figure.element.getByRole('textbox', { name: /^Prior strength/ });
    await box.fill(strength);
    await box.press('Enter');
    await expect(page.locator('[aria-current="step"]')).toHaveClass(/\bdone\b/);
    await expectReadings(figure, after);
  }
  await repair({ loss: '∞' }, '4', { map: '0.636', loss: '0.653' });
  await onward(page);
  await repair({ loss: '∞' }, '2', { loss: '1.701' });
  await page.locator('[data-skip]').click();
  await repair({ bestSlope: '∞' }, '1', { bestSlope: '4.336' });
  await onward(page);
  await repair({ bestHeldOutLoss: '∞' }, '0.2', { bestHeldOutLoss: '0.467' });
  await expect(figure.plot).toContainText('held-out 0.467');
  await onward(page);
  await onward(page);
  await repair({ loss: '0.307' }, '0.002', { loss: '0.233' });
});

test('the next figure is fetched ahead, and the digits not before the cats', async ({ lesson, page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const parts = () => asked.flatMap((url) => url.match(/parts\/([\w-]+)\.js/)?.[1] ?? []);
  await lesson('one-cure');
  await expect.poll(parts).toContain('logistic');
  expect(parts().filter((name) => /digits|mnist|whole/.test(name))).toEqual([]);
  await page.evaluate(() => location.assign('#cliff'));
  await expect.poll(parts).toEqual(expect.arrayContaining(['digits', 'mnist', 'whole-core']));
});

test.describe(() => {
  test.use({ tolerated: /Failed to load/ });
  test('a figure that could not be fetched ahead is fetched at its step', async ({ lesson, page }) => {
    await page.route(/parts\/logistic\.js/, (route) => route.abort(), { times: 1 });
    // The attempt is over once the page has looked for a newer release, and found none.
    const looked = page.waitForResponse(/embed\.js\?/);
    const figure = await lesson('one-cure');
    await looked;
    await expect(page.locator('script[src*="embed.js?"]')).toHaveCount(0);
    await page.evaluate(() => location.assign('#cliff'));
    await expectReadings(figure, { bestSlope: '∞' });
  });
});

test('a change of figure draws only its step’s scene, in a stage of the same size', async ({ lesson, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const figure = await lesson('one-cure', 'en', 'weights');
  const drawn = await figure.element.evaluateHandle((element) => {
    const seen = new Set();
    element.addController({
      hostUpdated() {
        const { object, cats, view } = element.state;
        const fault = element.shadowRoot.querySelector('.fault');
        const { id } = document.querySelector('[aria-current="step"]');
        seen.add(`${id} ${fault ? 'fault' : (object ?? cats ?? view)} ${element.offsetHeight}`);
      },
    });
    return seen;
  });
  const height = await figure.element.evaluate(({ offsetHeight }) => offsetHeight);
  await choose(page, 'face');
  await expectReadings(figure, { rolls: '5' });
  await choose(page, 'strength');
  await expectReadings(figure, { count: '10' });
  await choose(page, 'heads');
  await expectReadings(figure, { flips: '3' });
  const later = await drawn.evaluate((seen) => [...seen].filter((each) => !each.startsWith('weights')));
  expect(later).toEqual(['face die', 'strength ten', 'heads coin'].map((each) => `${each} ${height}`));
});

test('a figure looks the same after the others have been on the stage', async ({ lesson, page }) => {
  const boxes = ({ element }) =>
    element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.body :is(.picture, input, .name, .note)')].map((each) => {
        const { width, height } = each.getBoundingClientRect();
        return [Math.round(width), Math.round(height)];
      }),
    );
  const figure = await lesson('one-cure');
  const fresh = await boxes(figure);
  for (const id of ['cliff', 'network', 'heads']) {
    await page.evaluate((step) => location.assign(`#${step}`), id);
    const { figure: name } = storyboard.steps.find((step) => step.id === id);
    await expect(figure.element.locator(`[data-figure="${name}"] .body`)).toBeVisible();
  }
  await expect.poll(() => boxes(figure)).toEqual(fresh);
});

test('a later figure survives a reload, is what Share offers, and gives way to a fresh start', async ({
  lesson,
  page,
}) => {
  const figure = await lesson('one-cure', 'en', 'strength');
  await figure.type('Prior strength λ', '5');
  await expectReadings(figure, { decay: '5' });
  await page.reload();
  await expectReadings(await whenStarted(page), { decay: '5', count: '10' });
  await page.locator('#strength [data-share]').click();
  const copy = figure.element.locator('.dialogs likelihood-lab').first();
  await expect(copy).toHaveAttribute('figure', 'logistic');
  await expectReadings({ element: copy }, { decay: '5', count: '10' });
  await page.keyboard.press('Escape');
  await page.locator('[data-restart]').dispatchEvent('click');
  await expectReadings(figure, { flips: '3', strength: '0' });
});

test('the offline file changes figure too', async ({ page }) => {
  test.slow();
  await page.goto(`${OFFLINE}?lang=ko#one-cure/label`);
  await whenStarted(page);
  const figure = figureAt(page, page.locator('.stage > likelihood-lab'));
  await onward(page);
  await expectReadings(figure, { bestSlope: '∞' });
  for (let i = 0; i < 3; i++) await onward(page);
  await expectReadings(figure, { loss: '0.307' });
});

test('the logistic figure offers a prior only when asked, and Best fit goes to the MAP curve', async ({ open }) => {
  const figure = await open('logistic', 'cats=separable');
  await expect(figure.box('Prior strength λ')).toHaveCount(0);
  await figure.set({ decay: 1 });
  await figure.press('Best fit');
  await expect(figure.sentence).toHaveText('This is the MAP curve: loss plus penalty is at its lowest, 0.254.');
  await figure.set({ decay: 10_000 });
  await expect(figure.element.getByRole('button', { name: 'Best fit' })).toBeDisabled();
  await figure.set({ x: [-1, 1], y: [0, 1], decay: 1 });
  await expect(figure.sentence).toContainText('This is the MAP curve');
  await expect(figure.element.locator('table')).toHaveCount(0);
});
