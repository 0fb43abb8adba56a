// The snippet that carries its figure with it.
import { gunzipSync, gzipSync } from 'node:zlib';
import { catalogue } from '../../web/figures/catalogue.ts';
import { expect, FIGURES, figureAt, OFFLINE, whenReady, whenStarted, whenTrained } from './fixtures.ts';
import { test as base } from './hosts.ts';
import { dismiss, share } from './sharing.ts';

const HEADING = `''' \\ </script> {{ a }} {% b %} [c] $x$ && 키`;

const test = base.extend({
  pasted: ({ open, page }, use) =>
    use(async (id, query = '') => {
      const snippet = await (await share(page, await open(id, query))).snippet('Paste-in');
      await dismiss(page);
      return snippet;
    }),
});
test.use({ shippedFonts: false });

const figures = (page) => page.locator('body > div > [figure]');
const sentences = (page) => figures(page).locator('.sentence');

/** As another release would have made it. */
function ofAnotherRelease(snippet) {
  const [, release] = /data-release="(\w+)"/.exec(snippet);
  const renamed = (text) => text.replaceAll(release, '00000000');
  return renamed(snippet).replace(/"(H4sI[^"]+)"/, (_, payload) =>
    JSON.stringify(gzipSync(renamed(gunzipSync(Buffer.from(payload, 'base64')).toString())).toString('base64')),
  );
}

test('every figure works with no request, and a basic one takes under 200 kB', async ({ pasted, host, page }) => {
  for (const id of FIGURES) {
    const snippet = await pasted(id);
    if (!catalogue[id].core) expect.soft(Buffer.byteLength(snippet), id).toBeLessThan(200_000);
    const requests = [];
    const note = (request) => /^http/.test(request.url()) && requests.push(new URL(request.url()).pathname);
    page.on('request', note);
    await host(`<link rel="icon" href="data:,">${snippet}`);
    await expect(sentences(page).first()).toBeVisible();
    await whenTrained(figureAt(page, figures(page)));
    await expect(page.locator('.fault')).toHaveCount(0);
    await expect(page.locator('.share').first()).toBeHidden();
    page.off('request', note);
    expect(requests, id).toEqual(['/']);
  }
});

test('an exercise brings the text that its figure models', async ({ pasted, host, page }) => {
  await host(await pasted('practice', 'kind=better-context&seed=1'));
  await page.getByRole('button', { name: 'Show solution' }).click();
  await expect(page.locator('.card .sentence')).toContainText(/\d\.\d{3} bits per letter/);
});

test('made in the offline file, it is as small, and can be dragged', async ({ page, host }) => {
  await page.goto(`${OFFLINE}?lang=en#coin/play`);
  const snippet = await (await share(page, await whenStarted(page))).snippet('Paste-in');
  expect(Buffer.byteLength(snippet)).toBeLessThan(200_000);
  await host(snippet);
  const figure = figureAt(page, figures(page));
  await figure.type('Model p', '0.7');
  await expect.poll(figure.state).toMatchObject({ p: 0.7 });
});

test('it has nothing that an editor or a template would rewrite, and a heading stays text', async ({
  open,
  page,
  host,
}) => {
  const { field, snippet, preview } = await share(page, await open('coin'));
  await field('Heading').fill(HEADING);
  await expect(preview.element.locator('.heading .title')).toHaveText(HEADING);
  const pasted = await snippet('Paste-in');
  expect(pasted).not.toMatch(/\{\{|\}\}|\{[%#]|[[\]$`'\\]|\n\s*\n|[^\n]\n /);
  expect(/<script>(.*)<\/script>/.exec(pasted)[1]).not.toMatch(/[&<>]/);
  expect(await snippet('Notebook')).toBe(`from IPython.display import HTML\nHTML('''${pasted}''')`);
  await host(pasted);
  await expect(page.locator('.heading .title')).toHaveText(HEADING);
});

test('several share a page, whatever their cores, order and releases', async ({ pasted, host, page }) => {
  const [coin, bells, line] = [await pasted('coin'), await pasted('three-bells'), await pasted('regression')];
  const older = ofAnotherRelease(line);
  const hosted = '<div><script async src="SITE/embed.js"></script><likelihood-lab figure="die"></likelihood-lab></div>';
  const posts = [
    [coin, bells, line],
    [coin, older, bells],
    [older, coin, bells],
    [coin, hosted, older],
    [ofAnotherRelease(coin), bells, hosted],
  ];
  await page.setViewportSize({ width: 700, height: 3000 });
  for (const post of posts) {
    await host(post.join('<p>Text</p>'));
    await expect(sentences(page)).toHaveCount(3);
    await expect(page.locator('.fault')).toHaveCount(0);
  }
});

test('one that is added later, as a notebook adds an output, joins the first', async ({ pasted, host, page }) => {
  const [first, second] = [await pasted('coin'), await pasted('entropy')];
  await host(first);
  await expect(sentences(page)).toHaveCount(1);
  await page.evaluate((markup) => document.body.append(new Range().createContextualFragment(markup)), second);
  await whenReady(page);
  await expect(sentences(page)).toHaveCount(2);
});

test('without scripts, its title and caption show', async ({ pasted, host, page, browser }) => {
  await host(await pasted('coin', 'caption=Ten flips'));
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(page.url());
  await expect(scriptless.getByText('needs JavaScript)Ten flips')).toBeVisible();
  await scriptless.close();
});
