import { createRequire } from 'node:module';
import { TYPEWRITER } from '../../web/figure-kit/texts/letters.ts';

/** The text that is drawn in a font of this machine's, and how many elements were looked at. `tag` keeps to what is in one. */
export async function fontsIn(page, tag) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  const { root } = await devtools.send('DOM.getDocument', { depth: -1, pierce: true });
  // A model's text is meant to be in the system's fonts, which texts.spec.ts checks.
  const isModelled = ({ attributes }) => attributes?.includes(TYPEWRITER);
  const inside = (node) => (isModelled(node) ? [] : [...(node.children ?? []), ...(node.shadowRoots ?? [])]);
  const textIn = (node) =>
    inside(node)
      .map(({ nodeName, nodeValue }) => (nodeName === '#text' ? nodeValue : ''))
      .join('')
      .replace(/[\s\u2061]/g, '');
  const withText = (node) => [
    ...(node.nodeType === 1 && textIn(node) ? [node] : []),
    ...inside(node).flatMap(withText),
  ];
  const tops = (node) => (!tag || node.localName === tag ? [node] : inside(node).flatMap(tops));
  const borrowed = await Promise.all(
    tops(root)
      .flatMap(withText)
      .map(async (node) => {
        const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId: node.nodeId });
        return fonts
          .filter(({ isCustomFont }) => !isCustomFont)
          .map(({ familyName }) => `${textIn(node)}: ${familyName}`);
      }),
  );
  await devtools.detach();
  return { inspected: borrowed.length, borrowed: [...new Set(borrowed.flat())] };
}

/** WCAG 2.2 at levels A and AA, on the page or within a selector. */
export async function violationsIn(page, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate(
    (context) =>
      window.axe.run(context, {
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        rules: { 'label-content-name-mismatch': { enabled: true } },
        resultTypes: ['violations'],
      }),
    within,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}

/** Runs in the page, and lists what is wrong with one figure. */
export function flaws({ shadowRoot }) {
  const card = shadowRoot.querySelector('.figure').getBoundingClientRect();
  // Firefox's own rectangle for a label takes in its halo, and a margin besides.
  const boxOf = (element) => {
    if (!element.getBBox) return element.getBoundingClientRect();
    const { x, y, width, height } = element.getBBox();
    const corner = new DOMPoint(x, y).matrixTransform(element.getScreenCTM());
    return new DOMRect(corner.x, corner.y, width, height);
  };
  const boxes = (selector) =>
    [...shadowRoot.querySelectorAll(selector)]
      .map((element) => ({ text: element.textContent.trim(), box: boxOf(element) }))
      .filter(({ text, box }) => text && box.width > 0);
  const clipped = boxes('.label, math, button, .toggle, .legend li').filter(
    ({ box }) => box.left < card.left || box.right > card.right,
  );
  // A text's box is taller than its ink.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
  const labels = boxes('.label');
  const collisions = labels.flatMap((a, i) =>
    labels
      .slice(0, i)
      .filter((b) => overlap(a.box, b.box))
      .map((b) => `${a.text} hits ${b.text}`),
  );
  const broken = shadowRoot.innerHTML.match(/NaN|undefined|Infinity|\[object/g) ?? [];
  const empty = [...shadowRoot.querySelectorAll('mn')]
    .filter(({ textContent }) => !textContent)
    .map(() => 'an empty slot');
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  const cutShort = [...shadowRoot.querySelectorAll('select')]
    .filter((menu) => menu.checkVisibility())
    .map((menu) => ({ menu, text: menu.selectedOptions[0]?.text ?? '' }))
    .filter(({ menu, text }) => {
      const { fontSize, fontFamily } = getComputedStyle(menu);
      ruler.font = `${fontSize} ${fontFamily}`;
      // The rest is its padding and its arrow.
      return ruler.measureText(text).width > menu.clientWidth - 28;
    });
  return [...[...clipped, ...cutShort].map(({ text }) => `${text} is clipped`), ...collisions, ...broken, ...empty];
}

/** Shows all of a lesson's text. */
export async function openEverything(page) {
  await page.evaluate(() => {
    document.querySelector('[data-whole]')?.click();
    for (const { shadowRoot } of document.querySelectorAll('likelihood-lab'))
      shadowRoot.querySelector('details')?.toggleAttribute('open', true);
    for (const details of document.querySelectorAll('details')) details.open = true;
    for (const step of document.querySelectorAll('[data-step]:has(.predict)')) step.dataset.verdict = 'right';
  });
}

/** For text that a page fetches the whole course's fonts for. */
export async function whenFontsAreWhole(page) {
  await page.waitForFunction(() => document.querySelector('link[href*="fonts.css"]')?.sheet);
  await page.evaluate(() => Promise.all([...document.fonts].map((face) => face.load())).then(() => {}));
}
