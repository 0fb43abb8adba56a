// A figure under a browser's translator. No real one runs without its service, so these make the same kinds of edit.
import { EXTREMES } from './examples.ts';
import { expect, FIGURES, test, whenIdle } from './fixtures.ts';

/** Runs in the page. A passage is an element with text of its own, and its "translation" is put in «». */
function translate(holder, manner) {
  const isText = (node) => node instanceof Text && node.data.trim() !== '';
  const marked = (text) => `«${text}»`;
  const manners = {
    // As Chrome does, which may also rebuild a phrase's element.
    wrapping(passage) {
      for (const node of [...passage.childNodes]) {
        if (isText(node)) {
          const font = Object.assign(document.createElement('font'), { textContent: marked(node.data) });
          passage.insertBefore(font, node);
          node.remove();
        } else if (node.matches?.('.term')) node.replaceWith(node.cloneNode(), node.textContent);
      }
    },
    // As Firefox does: it empties the passage, and puts back all but the comments, in the translation's order.
    merging(passage) {
      const nodes = [...passage.childNodes];
      for (const node of nodes) node.remove();
      for (const node of nodes.reverse()) {
        if (isText(node)) node.data = marked(node.data);
        if (node instanceof HTMLElement) manners.merging(node);
        if (!(node instanceof Comment)) passage.append(node);
      }
    },
    // The worst that one could do.
    rewriting(passage) {
      passage.textContent = marked(passage.textContent);
    },
  };
  for (const each of holder.shadowRoot?.querySelectorAll('.inside *') ?? holder.querySelectorAll('*')) {
    const isDone = each.textContent.includes('«');
    if (each.isConnected && !isDone && [...each.childNodes].some(isText)) manners[manner](each);
  }
}

/** Every number on show, whatever the order of the words. */
const numbersIn = ({ element }) =>
  element.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelector('.inside').textContent.replace(/\D/g, '')].sort().join(''),
  );

for (const manner of ['wrapping', 'merging', 'rewriting']) {
  test(`${manner}: every figure shows the numbers that it shows untranslated`, async ({ open }) => {
    for (const id of FIGURES) {
      const seen = [];
      for (const isTranslated of [false, true]) {
        const figure = await open(id);
        const opening = await figure.state();
        const numbers = [];
        for (const patch of [...EXTREMES[id].slice(0, 4), {}]) {
          if (isTranslated) await figure.element.evaluate(translate, manner);
          await figure.set({ ...opening, ...patch });
          await whenIdle(figure);
          numbers.push(await numbersIn(figure));
        }
        seen.push(numbers);
      }
      expect(seen[1], id).toEqual(seen[0]);
    }
  });

  test(`${manner}: a drag goes on, and words that do not change stay translated`, async ({ open, page }) => {
    const coin = await open('coin');
    await coin.drag('Model p', { dx: 40 }, { release: false });
    await coin.element.evaluate(translate, manner);
    await expect(coin.sentence).toContainText('«');
    const { x, y } = await coin.grip('Model p');
    await page.mouse.move(x - 200, y, { steps: 3 });
    await page.mouse.up();
    const { p } = await coin.state();
    expect(p).toBeLessThan(0.5);
    await expect(coin.sentence).toContainText(String(p));
    await expect(coin.sentence).not.toContainText('«');
    await expect(coin.element.locator('.title')).toContainText('«');
    await expect(coin.element.locator('.slider .name').first()).toContainText('«');
  });

  test(`${manner}: the cover's game keeps its score and announces a win`, async ({ cover, page }) => {
    const game = page.locator('.game');
    await cover();
    for (let i = 0; i < 7; i++) {
      await game.evaluate(translate, manner);
      await game.getByRole('slider').press('PageUp');
    }
    await expect(game).toContainText('100% of the best');
    await expect(game.getByRole('status')).toContainText('maximum likelihood');
    await expect(game.getByRole('status')).not.toContainText('Slide');
  });

  test(`${manner}: a number box's message, which is drawn apart, comes and goes`, async ({ open }) => {
    const coin = await open('coin');
    const message = coin.element.locator('.message:not(:empty)');
    for (let round = 0; round < 2; round++) {
      await coin.type('Model p', '7');
      await expect(message).toHaveText('Enter a number from 0 to 1.');
      await coin.element.evaluate(translate, manner);
      await coin.box('Model p').press('Escape');
      await expect(message).toHaveCount(0);
    }
  });
}
