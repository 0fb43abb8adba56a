// What can be measured of the look. The rest takes screenshots and a pair of eyes.
import { LESSONS } from '../../web/lessons/contents.ts';
import { flaws, fontsIn, openEverything, whenFontsAreWhole } from './audits.ts';
import { EXTREMES, OPENING } from './examples.ts';
import { expect, IN_COURSE, PHONE, test, whenIdle, whenStarted, whenTrained } from './fixtures.ts';

/** In the scene that it has, and at each of its extremes. */
async function expectNoFlaws(id, figure) {
  const opening = await figure.state();
  for (const patch of [{}, ...EXTREMES[id]]) {
    await figure.set({ ...opening, ...patch });
    await whenIdle(figure);
    expect.soft(await figure.element.evaluate(flaws), `${id} ${JSON.stringify(patch)}`).toEqual([]);
  }
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(device, () => {
    test.use(options);

    for (const language of ['en', 'ko']) {
      test(`${language}: no label collides, clips or shows NaN, at the extremes too`, async ({ everyFigure }) => {
        for await (const [id, figure] of everyFigure(language)) {
          await figure.element.locator('.reset').first().click();
          await figure.element.scrollIntoViewIfNeeded();
          if (language === 'ko') await expect(figure.element).toContainText(OPENING[id]);
          await expectNoFlaws(id, figure);
        }
      });

      test(`${language}: formulas fit their column, and no page scrolls sideways`, async ({ page, site }) => {
        for (const id of ['index', ...LESSONS]) {
          await page.goto(`${site}${language}/${id}.html`);
          await page.evaluate(() => document.documentElement.classList.remove('scripted'));
          await page.evaluate(() => document.fonts.ready.then(() => {}));
          expect
            .soft(await page.evaluate(() => document.documentElement.scrollWidth), id)
            .toBe(page.viewportSize().width);
          const spilling = await page.$$eval('.prose .formula', (all) =>
            all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
          );
          expect.soft(spilling, id).toEqual([]);
        }
      });
    }
  });
}

for (const [language, width, height] of [
  ['en', 844, 390],
  ['ko', 1024, 600],
]) {
  test(`${language}: in a low window of ${width} × ${height}, free play stays readable`, async ({ lesson, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const id of IN_COURSE.filter((each) => each !== 'practice')) {
      await expectNoFlaws(id, await lesson(id, language, 'play'));
    }
  });
}

for (const language of ['en', 'ko']) {
  test(`${language}: every character of a page is drawn in a font that came with it`, async ({ cover, page, site }) => {
    // The checks and the code wait for the whole course's fonts, which would hide any gap in the page's own.
    await page.route(/fonts\.css|checks\.js/, (route) => route.fulfill({ body: '' }));
    for (const id of ['index', ...LESSONS]) {
      await (id === 'index' ? cover(language) : page.goto(`${site}${language}/${id}.html#play`));
      if (IN_COURSE.includes(id)) await whenTrained(await whenStarted(page));
      await page.addStyleTag({ content: '.lines pre { display: none } .outcome, .verdict, .ahead { display: block }' });
      await page.evaluate(() => {
        for (const step of document.querySelectorAll('[data-step]')) step.dataset.verdict = 'right';
        for (const details of document.querySelectorAll('details')) details.open = true;
      });
      await page.locator('[popovertarget=menu]').click();
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      const { inspected, borrowed } = await fontsIn(page);
      expect(inspected).toBeGreaterThan(50);
      expect.soft(borrowed, id).toEqual([]);
    }
  });

  test(`${language}: so is every character of a lesson's code and checks`, async ({ lesson, page }) => {
    await lesson('coin', language, 'play');
    await expect(page.locator('lesson-checks .question')).toBeVisible();
    await whenFontsAreWhole(page);
    expect((await fontsIn(page)).borrowed).toEqual([]);
  });
}

// These are not characters in the markup, so a font subset can lose them unseen.
test('root signs are drawn, and integrals stretch', async ({ lesson, page, site }) => {
  await page.goto(`${site}en/formulas.html`);
  const signs = await page.$$eval('msqrt', (all) =>
    all.map((root) => root.firstElementChild.getBoundingClientRect().left - root.getBoundingClientRect().left),
  );
  expect(signs.length).toBeGreaterThan(1);
  expect(Math.min(...signs)).toBeGreaterThan(8);
  await lesson('cat-probability');
  await openEverything(page);
  expect((await page.locator('.prose .formula').getByText('∫').first().boundingBox()).height).toBeGreaterThan(30);
});
