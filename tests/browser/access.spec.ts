// For learners who use a screen reader, a keyboard, high contrast or zoom.
import { LESSONS } from '../../web/lessons/contents.ts';
import { STEPPED } from '../lessons.ts';
import { flaws, openEverything, violationsIn } from './audits.ts';
import { EXTREMES } from './examples.ts';
import { expect, FIGURES, PHONE, test, whenIdle, whenStarted } from './fixtures.ts';

for (const language of ['en', 'ko']) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(`${language}, ${colorScheme}`, () => {
      // Each language and each theme is seen at both widths.
      test.use({ colorScheme, ...((language === 'ko') === (colorScheme === 'light') && PHONE) });

      test('axe finds nothing on any page, midway through a lesson or with all of it open', async ({
        cover,
        page,
        site,
      }) => {
        await cover(language);
        await openEverything(page);
        await page.getByRole('searchbox').fill('MLE');
        await expect(page.locator('#search li').first()).toBeVisible();
        expect.soft(await violationsIn(page), 'the cover').toEqual([]);
        for (const id of LESSONS) {
          const steps = STEPPED.find(([each]) => each === id)?.[1].steps;
          await page.goto(`${site}${language}/${id}.html#${steps?.[2].id ?? ''}`);
          if (steps) {
            await whenStarted(page);
            expect.soft(await violationsIn(page), id).toEqual([]);
          }
          await openEverything(page);
          expect.soft(await violationsIn(page, 'main'), `all of ${id}`).toEqual([]);
        }
      });

      test("axe finds nothing in any figure's other views", async ({ open, page }) => {
        for (const id of FIGURES) {
          const figure = await open(id, `lang=${language}`);
          const opening = await figure.state();
          for (const patch of EXTREMES[id].filter((each) => each.view || each.mode || each.x || each.data)) {
            await figure.set({ ...opening, ...patch });
            await whenIdle(figure);
            expect.soft(await violationsIn(page), `${id} ${JSON.stringify(patch)}`).toEqual([]);
          }
        }
      });
    });
  }
}

test('a name keeps the formula that is in it', async ({ lesson, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const nodes = [];
  await lesson('coin', 'en', 'log');
  nodes.push(...(await devtools.send('Accessibility.getFullAXTree')).nodes);
  await (await lesson('practice', 'en', 'play')).set({ kind: 'coin-lines' });
  nodes.push(...(await devtools.send('Accessibility.getFullAXTree')).nodes);
  const named = (role) =>
    nodes.filter((node) => !node.ignored && node.role?.value === role).map(({ name }) => name.value);
  expect(named('button')).toContain('At the same p');
  expect(named('radio')).toContainEqual(expect.stringMatching(/^L = p\^\(?\d+\)? \(1 − p\)\^\(?\d+\)?$/));
  for (const role of ['link', 'button', 'radio', 'slider', 'textbox', 'checkbox', 'combobox'])
    expect(
      named(role).filter((name) => !name.trim()),
      role,
    ).toEqual([]);
});

test('nothing is spoken during a drag, even at a pause, and one sentence after it', async ({ lesson, page }) => {
  await page.clock.install();
  const coin = await lesson('coin', 'en', 'luck');
  await page.clock.runFor(3000);
  await page.evaluate(() => {
    window.heard = [];
    const listener = new MutationObserver((changes) => {
      const regions = changes.map(({ target }) =>
        (target.closest ? target : target.parentElement)?.closest('[aria-live], [role=status], [role=alert]'),
      );
      window.heard.push(...[...new Set(regions)].filter(Boolean).map(({ textContent }) => textContent));
    });
    for (const root of [document.body, document.querySelector('#coin likelihood-lab').shadowRoot])
      listener.observe(root, { subtree: true, childList: true, characterData: true });
  });
  await coin.drag('Model p', { dx: 60 }, { release: false });
  await page.clock.runFor(3000);
  await page.mouse.move(900, 300);
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await page.mouse.up();
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.heard)).toEqual([
    (await coin.sentence.textContent()).replaceAll('\u00a0', ' '),
  ]);
});

/** Runs in the page. Notes what has the focus, and says what is wrong with it. */
function focusFlaw() {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (focused === document.body) return 'end';
  focused.dataset.reached = '';
  const mark = focused.querySelector('.halo') ?? focused;
  const ringed = (element) => getComputedStyle(element).outlineStyle !== 'none';
  const shown =
    mark === focused ? ringed(mark) || ringed(mark.parentElement) : getComputedStyle(mark).stroke !== 'none';
  const { top, bottom } = mark.getBoundingClientRect();
  const { left, right } = mark.getBoundingClientRect();
  const isUnder = (cover) => {
    const box = cover.getBoundingClientRect();
    return (
      !cover.contains(document.activeElement) &&
      top >= box.top &&
      bottom <= box.bottom &&
      left >= box.left &&
      right <= box.right
    );
  };
  const isHidden =
    bottom <= 0 ||
    top >= innerHeight ||
    (!focused.closest('.bar') && [...document.querySelectorAll('.bar, .stage')].some(isUnder));
  const flaw = !shown ? 'has no ring' : isHidden ? 'is out of sight' : '';
  return flaw && `${focused.outerHTML.slice(0, 100)} ${flaw}`;
}

test.describe('at 200% zoom', () => {
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });

  test('nothing spills or collides, in either language', async ({ everyFigure, page }) => {
    for (const language of ['en', 'ko']) {
      for await (const [id, figure] of everyFigure(language)) {
        expect.soft(await figure.element.evaluate(flaws), id).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(640);
      }
    }
  });
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 640, height: 400 },
  { width: 390, height: 700 },
]) {
  test(`at ${viewport.width} px, Tab reaches every control, and shows where it is`, async ({
    cover,
    everyFigure,
    lesson,
    page,
  }) => {
    await page.setViewportSize(viewport);
    async function tabThrough(name) {
      await page.locator('.brand').focus();
      const found = [await page.evaluate(focusFlaw)];
      do {
        await page.keyboard.press('Tab');
        found.push(await page.evaluate(focusFlaw));
      } while (found.at(-1) !== 'end');
      expect.soft(found.slice(1).filter(Boolean), name).toEqual(['end']);
      const controls = page.locator(
        'a[href], button, input:not([type=radio], :disabled), select, summary, [role=slider]',
      );
      const missed = await controls.evaluateAll((all) =>
        all
          .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !('reached' in each.dataset))
          .map((each) => each.outerHTML),
      );
      expect.soft(missed, name).toEqual([]);
    }
    await cover();
    await tabThrough('the cover');
    await lesson('coin', 'en', 'luck');
    await tabThrough('a step');
    for await (const [id] of everyFigure()) {
      if (id !== 'practice') await expect(page.locator('lesson-checks .question')).toBeVisible();
      await tabThrough(id);
    }
  });
}

test('a lesson is taken by keyboard alone, and the focus and the announcements follow its steps', async ({
  lesson,
  page,
}) => {
  const coin = await lesson('coin', 'en', 'log');
  const said = page.locator('.announcer');
  async function tabTo(target, ...keys) {
    while (!(await target.evaluate((element) => element.matches(':focus')))) await page.keyboard.press('Tab');
    for (const key of keys) await page.keyboard.press(key);
  }
  await tabTo(page.getByRole('button', { name: 'At the same p' }), 'Space');
  await expect(said).toContainText('Just as you predicted. A larger');
  await tabTo(page.getByRole('button', { name: 'Continue' }), 'Enter');
  await expect(page.getByRole('heading', { name: 'Step 5 of 10: Make it flat' })).toBeFocused();

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(coin.handle('Model p')).toBeFocused();
  for (const key of ['PageUp', 'PageUp', 'PageUp', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(said).toContainText('Done. At the top, the slope is 0');
  await tabTo(page.getByRole('button', { name: 'Back to the step' }), 'Enter');
  await expect(page.locator('#flat h2')).toBeFocused();
  await tabTo(page.getByRole('button', { name: 'Next line' }), 'Enter');
  await expect(said).toContainText('Differentiate');
  await expect(page.locator('.derivation li:visible')).toHaveCount(2);

  for (let i = 0; i < 5; i++) await page.keyboard.press('ArrowRight');
  await tabTo(page.getByRole('textbox', { name: 'Your answer' }), '9', 'Enter');
  await expect(page.locator('lesson-checks .feedback')).toContainText('✗');
});

test('in forced colours, what is chosen, a legend and a slider’s track still show', async ({ lesson, page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const { element } = await lesson('digits', 'en', 'play');
  await page.locator('#theme').click();
  const style = (locator, name) => locator.first().evaluate((each, key) => getComputedStyle(each)[key], name);
  const card = await style(element.locator('.figure'), 'backgroundColor');
  for (const mark of ['[aria-pressed=true]', '.swatch'])
    expect(await style(element.locator(mark), 'backgroundColor'), mark).not.toBe(card);
  expect(await style(element.locator('[type=range]'), 'backgroundImage')).toContain('gradient');
  // The system's dark ground outranks the light theme, whose marks would be too dim on it.
  expect(await style(element.locator('.label.name'), 'fill')).toBe('rgb(255, 255, 255)');
});

test('with reduced motion, a step is a cut and nothing moves by itself', async ({ lesson, page }) => {
  const coin = await lesson('coin', 'en', 'multiply');
  await page.getByRole('button', { name: 'Continue' }).click();
  expect(await page.locator('#trace').evaluate((step) => step.getBoundingClientRect().top)).toBeLessThan(150);
  await expect.poll(coin.state).toMatchObject({ p: 0.2 });
  const animations = await page.evaluate(() =>
    [document, ...[...document.querySelectorAll('likelihood-lab')].map(({ shadowRoot }) => shadowRoot)].flatMap(
      (root) => root.getAnimations(),
    ),
  );
  expect(animations).toEqual([]);
});
