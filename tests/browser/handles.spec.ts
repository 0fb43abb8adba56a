import { WITHOUT_HANDLES } from './examples.ts';
import { centreOf, expect, FIGURES, IN_COURSE, PHONE, test } from './fixtures.ts';

async function swipe(page, from, dx, dy) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
  const move = (i) => touch('touchMove', { x: from.x + (dx * i) / 6, y: from.y + (dy * i) / 6 });
  // The first moves do not wait for a busy page to answer, or the finger would rest long enough to be a long press.
  await Promise.all([touch('touchStart', from), move(1), move(2)]);
  for (let i = 3; i <= 6; i++) await move(i);
  await touch('touchEnd');
}

test('a handle stays with the pointer when the page is scrolled during a drag', async ({ open, page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  const figure = await open('die');
  const name = await figure.element.getByRole('slider').first().getAttribute('aria-label');
  const { x, y } = await figure.grip(name);
  await figure.drag(name, { dy: -30 }, { release: false });
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener('scroll', done, { once: true });
        scrollBy(0, 40);
      }),
  );
  await page.mouse.move(x, y - 50);
  await expect.poll(async () => Math.abs((await figure.grip(name)).y - (y - 50))).toBeLessThan(4);
});

/** Moves each handle of a figure in turn, from the opening scene, and expects its own value to change. */
async function everyHandle(figure, move) {
  const handles = await figure.plot.locator('svg').getByRole('slider').all();
  expect(handles.length).toBeGreaterThan(0);
  for (const handle of handles) {
    await figure.press('Reset');
    const before = await handle.getAttribute('aria-valuetext');
    // One that opens at its least value can only go right.
    const way = await handle.evaluate(({ ariaValueNow, ariaValueMin }) => (ariaValueNow === ariaValueMin ? 1 : -1));
    await move(handle, await centreOf(handle.locator('.knob')), way);
    await expect(handle).not.toHaveAttribute('aria-valuetext', before);
  }
}

const WITH_HANDLES = FIGURES.filter((id) => !WITHOUT_HANDLES.includes(id));

for (const id of WITH_HANDLES) {
  test(`${id}: every handle takes the mouse and the keyboard`, async ({ open, page }) => {
    const figure = await open(id);
    await everyHandle(figure, async (_, { x, y }, way) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 25 * way, y - 25, { steps: 2 });
      await page.mouse.up();
    });
    await everyHandle(figure, (handle) => handle.press('ArrowUp'));
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const id of WITH_HANDLES) {
    test(`${id}: every handle takes a finger, without scrolling the page`, async ({ lesson, open, page }) => {
      const figure = await (IN_COURSE.includes(id) ? lesson(id, 'en', 'play') : open(id));
      await figure.element.evaluate((element) => element.scrollIntoView());
      const scrolled = await page.evaluate(() => scrollY);
      await everyHandle(figure, (_, at, way) => swipe(page, at, 24 * way, -30));
      expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    });
  }

  for (const id of IN_COURSE) {
    test(`${id}: a swipe outside the handles scrolls and changes nothing`, async ({ lesson, page }) => {
      const figure = await lesson(id, 'en', 'play');
      await figure.element.evaluate((element) => element.scrollIntoView());
      const [scrolled, state] = [await page.evaluate(() => scrollY), await figure.state()];
      const start = await figure.plot.evaluate((plot) => {
        const { x, y, width } = plot.getBoundingClientRect();
        // A finger is not a point, so its surroundings must be clear too.
        const clear = (at) =>
          [-14, 0, 14].every((dx) =>
            [-14, 0, 14].every(
              (dy) =>
                !plot
                  .getRootNode()
                  .elementFromPoint(at.x + dx, at.y + dy)
                  .closest('.handle'),
            ),
          );
        return [90, 60, 150, 180, 210, 240].map((down) => ({ x: x + width * 0.8, y: y + down })).find(clear);
      });
      await swipe(page, start, 3, -100);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 40);
      expect(await figure.state()).toEqual(state);
    });
  }
});
