// The die's tumbling rolls and its numbers, and the summit and loss of `cat-mle`.
import { centreOf, expect, PHONE, test } from './fixtures.ts';

test.describe('die', () => {
  /** The faces on show, in reading order. */
  const facesIn = ({ plot }) =>
    plot.locator('.rolled').evaluateAll((dice) =>
      dice
        .map((die) => ({ face: die.querySelectorAll('circle').length, at: die.parentElement.getCTM() }))
        .sort((a, b) => a.at.f - b.at.f || a.at.e - b.at.e)
        .map(({ face }) => face),
    );

  test('the dice are the rolls that were counted, and the first four is roll 19', async ({ open }) => {
    const faces = await facesIn(await open('die', 'show=rolls'));
    expect([1, 2, 3, 4, 5, 6].map((k) => faces.filter((face) => face === k).length)).toEqual([8, 8, 6, 12, 5, 21]);
    expect(faces.indexOf(4) + 1).toBe(19);
    const line = await facesIn(await open('die'));
    expect(line).toEqual(faces.slice(-line.length));
    const later = await open('die', 'show=rolls&rolls=67');
    expect((await facesIn(later)).slice(0, 53)).toEqual(faces.slice(7));
    await expect(later.plot).toContainText('the last 60 of 67 rolls');
    expect(await facesIn(await open('die', 'die=wolf'))).toEqual([]);
  });

  test('each new roll tumbles and no other, unless motion is reduced', async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const figure = await open('die');
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.tumbles = 0;
      Element.prototype.animate = function (...args) {
        window.tumbles += Number(this.matches('.rolled'));
        return animate.apply(this, args);
      };
    });
    async function tumblesAfter(name) {
      await figure.press(name);
      return page.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        return window.tumbles;
      });
    }
    expect(await tumblesAfter('Roll')).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await tumblesAfter('Roll')).toBe(1);
    expect(await tumblesAfter('Roll ×10')).toBe(11);
  });

  test('the counts, heights and slopes stand in their columns', async ({ open }) => {
    const figure = await open('die', 'show=faces,model,values,tally,slopes,match');
    await expect(figure.plot).toContainText(/×8\s*×8\s*×6\s*×12\s*×5\s*×21/);
    await expect(figure.plot).toContainText(/48\s*48\s*36\s*72\s*30\s*126/);
    await figure.press('Match the data');
    await expect(figure.plot).toContainText(/0\.133\s*0\.133\s*0\.1\s*0\.2\s*0\.083\s*0\.35/);
    await expect(figure.plot).toContainText(/(60\s*){6}/);
  });
});

test.describe('cat-mle', () => {
  const POINT = 'Mean μ, Spread σ';
  const PEAK = 'μ = 2.724, σ = 0.484 and ℓ = −99.717. No bell makes these cats likelier.';

  test.describe('on a phone', () => {
    test.use(PHONE);

    async function touch(page, from, to) {
      const input = await page.context().newCDPSession(page);
      const send = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
      const move = (i) =>
        send('touchMove', { x: from.x + ((to.x - from.x) * i) / 4, y: from.y + ((to.y - from.y) * i) / 4 });
      await Promise.all([send('touchStart', from), move(1), move(2), move(3), move(4)]);
      await send('touchEnd');
    }

    for (const layout of ['full', 'compact']) {
      for (const miss of [-4, 4]) {
        test(`${layout}: a finger that is ${miss} px off reaches the summit, on the bell and the map`, async ({
          open,
          page,
        }) => {
          const figure = await open('cat-mle', `layout=${layout}&mu=2.7236&sigma=0.4836`);
          const aims = {};
          for (const name of [POINT, 'Mean μ', 'Spread σ']) aims[name] = await figure.grip(name);
          for (const names of [[POINT], ['Mean μ', 'Spread σ']]) {
            await figure.set({ mu: 3.5, sigma: 1.05 });
            for (const name of names)
              await touch(page, await figure.grip(name), { x: aims[name].x + miss, y: aims[name].y + miss });
            await expect.poll(() => figure.element.evaluate(({ summary }) => summary.sentence)).toContain(PEAK);
          }
        });
      }
    }
  });

  test('a drag can stop beside the summit, which is not called the peak', async ({ open }) => {
    const figure = await open('cat-mle');
    await figure.drag(POINT, { ...(await centreOf(figure.plot.locator('path.dot.best'))), dx: 9 });
    await expect(figure.sentence).toContainText('below the peak');
  });

  test('keys stop at the summit and go on, and a typed value stays as typed', async ({ open }) => {
    const figure = await open('cat-mle', 'mu=2.71&sigma=0.49');
    await figure.handle(POINT).press('ArrowRight');
    await figure.handle(POINT).press('ArrowDown');
    await expect(figure.sentence).toContainText(PEAK);
    await figure.handle(POINT).press('ArrowRight');
    expect((await figure.state()).mu).toBe(2.73);
    await figure.type('Mean μ', '2.72');
    expect((await figure.state()).mu).toBe(2.72);
    await expect(figure.sentence).toContainText('0.004 below the peak');
  });

  test('the loss falls from 191.526 / 144 to 99.717 / 144', async ({ open }) => {
    const figure = await open('cat-mle', 'show=loss');
    await expect(figure.plot).toContainText('1.330');
    await figure.set({ steps: 200 });
    await expect(figure.plot).toContainText('0.692');
  });
});
