// The site around the lessons: its pages, its cover, its links and the offline file.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { LESSONS } from '../../web/lessons/contents.ts';
import { STEPPED } from '../lessons.ts';
import { OPENING } from './examples.ts';
import { centreOf, dist, expect, IN_COURSE, OFFLINE, PHONE, test, whenStarted } from './fixtures.ts';

const present = (page) => page.locator('[aria-current="step"]');

test('each page has its own title, description and Open Graph tags, and no link that leads nowhere', () => {
  const names = ['en', 'ko'].flatMap((language) => ['index', ...LESSONS].map((id) => `${language}/${id}.html`));
  const pages = new Map(
    ['index.html', ...names].map((name) => [
      new URL(name, dist).href,
      new JSDOM(readFileSync(new URL(name, dist))).window.document,
    ]),
  );
  const described = names.map((name) => {
    const page = pages.get(new URL(name, dist).href);
    const meta = (selector) => page.querySelector(`meta[${selector}]`).content;
    expect(page.documentElement.lang).toBe(name.slice(0, 2));
    expect([meta('property="og:title"'), meta('property="og:description"')]).toEqual([
      page.title,
      meta('name="description"'),
    ]);
    return [page.title, meta('name="description"')];
  });
  expect(new Set(described.flat()).size).toBe(2 * names.length);

  const broken = [...pages].flatMap(([address, page]) =>
    [...page.querySelectorAll('a[href]:not([download], [href^="https:"])')]
      .map((link) => new URL(link.getAttribute('href'), address).href.split('#'))
      .filter(([to, id]) => !pages.has(to) || (id && !pages.get(to).getElementById(id)))
      .map((link) => `${address}: ${link.join('#')}`),
  );
  expect(broken).toEqual([]);
  const neighbours = (id) =>
    ['prev', 'next'].map((rel) => pages.get(new URL(`en/${id}.html`, dist).href).querySelector(`[rel=${rel}]`)?.href);
  expect([neighbours('cat-probability'), neighbours('coin')]).toEqual([
    [undefined, 'cat-likelihood.html'],
    ['three-bells.html', 'die.html'],
  ]);
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false, ...PHONE });

  test('each lesson is a whole article, under a still of its figure', async ({ page, site }) => {
    for (const [id, { steps }] of STEPPED) {
      await page.goto(`${site}ko/${id}.html`);
      await expect(page.locator('.still .narrow > *').first(), id).toBeInViewport();
      await expect(page.locator('[data-step]:visible')).toHaveCount(steps.length);
      await expect(page.locator(':is(.outcome, .derivation li):not(:visible, :empty), .button:visible')).toHaveCount(0);
    }
  });
});

test('the offline file has every lesson, works from file:// and asks for nothing', async ({ page, context }) => {
  const requests = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${OFFLINE}?lang=ko#coin`);
  await whenStarted(page);
  await page.getByRole('button', { name: '계속' }).click();
  await expect(page).toHaveURL(`${OFFLINE}?lang=ko#coin/multiply`);
  await page.getByRole('link', { name: 'English' }).click();
  await expect(present(page)).toContainText('Multiply the flips');
  await page.locator('[rel=next]').click();
  await expect(page.locator('h1')).toHaveText('The likeliest die');
  await page.goBack();
  await expect(present(page)).toContainText('Multiply the flips');
  await page.locator('.brand').click();
  await expect(page.locator('[data-resume]')).toContainText('The likeliest coin, step 2');
  await page.getByRole('searchbox').fill('argmax');
  await page.locator('#search').getByRole('link', { name: 'Find the top' }).click();
  await expect(present(page)).toContainText('Find the top');

  await page.getByRole('link', { name: '한국어' }).click();
  for (const id of IN_COURSE) {
    await page.evaluate((hash) => location.assign(hash), `#${id}/play`);
    await expect(page.locator(`#${id}.lesson`)).toBeVisible();
    await (await whenStarted(page)).element.locator('.reset').first().click();
    await expect(page.locator(`#${id} .stage > likelihood-lab`), id).toContainText(OPENING[id]);
  }
  expect(requests.map((address) => address.split('#')[0])).toEqual([`${OFFLINE}?lang=ko`]);
});

test('a lesson asks only for its own files', async ({ lesson, page, site }) => {
  const requests = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url().replace(site, '')));
  await lesson('coin');
  expect(requests.map((address) => address.replace(/\?\w+$/, '')).sort()).toEqual([
    'course.js',
    'en/coin.html',
    'en/course.css',
    'parts/basic-core.js',
    'parts/coin-steps.js',
    'parts/coin.js',
  ]);
});

test('links from the one-page course open their lesson, chapter or term', async ({ page, site }) => {
  for (const home of [`${site}index.html`, site, OFFLINE]) {
    for (const [link, shown, text] of [
      ['?lang=ko#coin', 'h1', '가장 그럴듯한 동전'],
      ['?lang=en#maximum-likelihood', 'h1', 'The likeliest coin'],
      ['?lang=en#formulas', 'h1', 'Formula sheet'],
      ['?lang=ko#term-ko-softmax', '#term-softmax', '소프트맥스'],
    ]) {
      await page.goto('about:blank');
      await page.goto(home + link, { waitUntil: 'commit' });
      await expect(page.locator(shown).filter({ hasText: text }), home + link).toBeInViewport();
    }
  }
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the course opens in Korean, unless the address or the switch says otherwise', async ({ page, site }) => {
    const opens = async (address, headline) => {
      await page.goto(site + address, { waitUntil: 'commit' });
      await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(headline);
      await expect(page.locator('.game').getByRole('slider')).toBeVisible();
    };
    await opens('?lang=en', /A model is good/);
    await opens('', /좋은 모델/);
    await page.getByRole('link', { name: 'English' }).click();
    await page.waitForURL(/en\/index/);
    await opens('', /A model is good/);
  });
});

test('the contents lead to a lesson, and the theme reaches its figure', async ({ cover, page }) => {
  await cover();
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.locator('#menu').getByRole('link', { name: 'The likeliest die' }).click();
  const { element } = await whenStarted(page);
  await expect(page.locator('h1')).toHaveText('The likeliest die');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(21, 23, 28)');
  await expect(element.locator('.figure')).toHaveCSS('background-color', 'rgb(28, 31, 38)');
});

test.describe('the cover, on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('its bell is on the first screen, and is won by a drag or by the keyboard', async ({ cover, page }) => {
    const [bell, said] = [page.locator('.game').getByRole('slider'), page.locator('.game').getByRole('status')];
    await cover();
    await expect(page.locator('.game')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('link', { name: 'Start the first lesson' })).toBeInViewport({ ratio: 1 });
    const [from, middleCat] = [await centreOf(bell), await centreOf(page.locator('.game .cat').nth(2))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(middleCat.x + 60, from.y, { steps: 12 });
    await expect(said).toContainText('Slide');
    await page.mouse.move(middleCat.x, from.y);
    await page.mouse.up();
    await expect(said).toContainText('maximum likelihood');
    // The five cats weigh 23.5 kg in all.
    expect(Number(await bell.getAttribute('aria-valuenow'))).toBeCloseTo(4.7, 9);
    await expect(page.locator('.game')).toContainText('100% of the best');

    await cover();
    for (let i = 0; i < 7; i++) await bell.press('PageUp');
    await expect(said).toContainText('maximum likelihood');
    for (let i = 0; i < 3; i++) await bell.press('ArrowLeft');
    await expect(said).toContainText('Slide');
  });

  test('it has minutes and ticks, and Continue goes to the step, or on from a finished lesson', async ({
    cover,
    lesson,
    page,
  }) => {
    const [resume, coin] = [page.locator('[data-resume]'), page.locator('#contents [data-lesson=coin]')];
    await cover();
    await expect(resume).toBeHidden();
    await expect(coin).toHaveAccessibleName('2.1 The likeliest coin 9 min');
    await lesson('coin', 'en', 'log');
    await cover();
    await resume.click();
    await expect(present(page)).toHaveId('log');
    await lesson('coin', 'en', 'play');
    await cover();
    await expect(coin).toHaveAccessibleName(/finished/);
    await expect(resume).toContainText('The likeliest die, step 1');
    await page.getByRole('link', { name: 'Just my PyTorch loss' }).click();
    await expect(page.locator('#route [data-lesson=coin]')).toHaveClass(/finished/);
    await expect(page.locator('#route h2')).toBeInViewport();
  });
});

test('search shows that it is working until the lessons have come', async ({ cover, page }) => {
  const request = new Promise((resolve) => page.route('**/pages.json*', resolve));
  await cover('en');
  await page.getByRole('searchbox').fill('perplexity');
  const bar = page.getByRole('progressbar', { name: 'Searching' });
  await expect(bar).toBeVisible();
  await (await request).continue();
  await expect(page.locator('#search').getByRole('status')).toHaveText(/^\d+ results$/);
  await expect(bar).toHaveCount(0);
});

const STANDARD_NAMES = [
  ...['argmax', 'argmin', 'i.i.d.', 'PDF', 'PMF', 'random variable', 'Gaussian', 'multinoulli', 'proportion'],
  ...['expected value', 'sampling distribution', 'likelihood ratio', 'Fisher information', 'negative log-likelihood'],
  ...['우도', '최대우도추정', '파라미터', '크로스 엔트로피', '가우시안'],
];

for (const language of ['en', 'ko']) {
  test(`${language}: search finds each standard name in the glossary and in a lesson, from either language`, async ({
    cover,
    page,
  }) => {
    await cover(language);
    const said = page.locator('#search').getByRole('status');
    for (const name of STANDARD_NAMES) {
      await page.getByRole('searchbox').fill('<img src=x> zzz');
      await expect(said).toHaveText(/^(Nothing|찾는 말이)/);
      await page.getByRole('searchbox').fill(name);
      await expect(said).not.toHaveText(/^(Nothing|찾는 말이)/);
      const found = await page.locator('#search a').evaluateAll((all) => all.map(({ pathname }) => pathname));
      expect.soft(found.filter((path) => !path.includes(`/${language}/`))).toEqual([]);
      expect
        .soft(
          [/glossary/, /^(?!.*(glossary|formulas))/].map((kind) => found.some((path) => kind.test(path))),
          name,
        )
        .toEqual([true, true]);
    }
  });
}
