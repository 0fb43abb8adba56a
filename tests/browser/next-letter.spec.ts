// Guessing and counting letters, in both languages.
import { expect, OFFLINE, test, whenStarted } from './fixtures.ts';

const [CONTEXT, STRENGTH] = ['Context length', 'Prior strength'];
const press = (page, name) => page.getByRole('button', { name, exact: true }).locator('visible=true').last().click();
const done = (page, id) => expect(page.locator(`#${id}`)).toHaveClass(/\bdone\b/);

async function guess(figure, ...names) {
  for (const name of names) {
    const { at } = await figure.state();
    await figure.element.locator('.candidates').getByRole('button', { name, exact: true }).click();
    await expect.poll(figure.state).toMatchObject({ at: at + 1 });
  }
}

test('the sliders reach every loss of the counts on Alice', async ({ open }) => {
  const figure = await open('next-letter');
  const rows = [
    ['0', ['4.499', '3.418', '2.506', '1.797', '1.316', '0.966'].map((loss) => `training ${loss}`)],
    [
      '0',
      ['held-out 4.559', ...['44', '339', '1,086', '2,516', '4,198'].map((n) => new RegExp(`∞.*${n} impossible`, 's'))],
    ],
    ['1', ['4.559', '3.479', '2.925', '3.056', '3.616', '4.202'].map((loss) => `held-out ${loss}`)],
    ['0.02', ['4.559', '3.462', '2.724', '2.397', '2.589', '2.994'].map((loss) => `held-out ${loss}`)],
  ];
  for (const [strength, texts] of rows) {
    await figure.type(STRENGTH, strength);
    for (const [context, text] of texts.entries()) {
      await figure.type(CONTEXT, String(context));
      await expect(figure.plot).toContainText(text);
    }
  }
  await expect(figure.plot).toContainText('blind guessing: 6.087');
  await expect(figure.plot).toContainText('best length: 3');
});

test('a learner guesses, counts, meets ∞, repairs it and overfits', async ({ lesson, page }) => {
  const figure = await lesson('next-letter');
  async function goOn(scene) {
    await press(page, 'Continue');
    await expect.poll(figure.state).toMatchObject(scene);
  }
  // Nor may a screen reader be told the answer.
  await expect(figure.plot.locator('.passage')).toHaveAccessibleName(/at the m\?$/);
  await guess(figure, 'a', 'u', 't', 'h', '␣ space', 't', 'i', 't');
  await done(page, 'guess');
  await expect(page.locator('#guess')).toContainText('You got 6 of 8 right');

  await goOn({ context: 0, guessing: false });
  await figure.type(CONTEXT, '3');
  await done(page, 'count');
  await expect(figure.plot).toContainText('seen 45 times');

  await goOn({ context: 1 });
  await figure.plot.locator('.passage tspan', { hasText: 'v' }).first().click({ force: true });
  await expect(page.locator('#surprise')).toContainText('costs 8.6 bits');

  await goOn({ context: 5 });
  await expect(figure.plot).not.toContainText('∞');
  await press(page, 'Infinite');
  await expect(figure.plot).toContainText('4,198 impossible');

  await goOn({ context: 3, strength: 0 });
  await figure.type(STRENGTH, '0.05');
  await expect(figure.plot).toContainText('held-out 2.397');

  await goOn({ context: 3, strength: 0.02 });
  await press(page, 'It rises');
  await expect(figure.plot).toContainText('training 1.322, held-out 2.994');

  await goOn({ context: 0 });
  await figure.type(CONTEXT, '3');
  await expect(figure.plot).toContainText('Perplexity 5.3 per letter');

  await goOn({ context: 3 });
  await press(page, 'The same');
  await expect(figure.formula).toContainText(/2\.397.*1\.662.*5\.3/s);

  await goOn({ corpus: 'korean' });
  await expect(figure.plot).toContainText('11,407 bits ÷ 5,252 jamo = 2.172');
  await expect(figure.plot).not.toContainText('4.359');
  await press(page, 'About twice as much');
  await expect(figure.plot).toContainText('11,407 bits ÷ 2,617 characters = 4.359');
});

for (const where of ['on a host', 'in the offline file']) {
  test(`a Korean learner guesses jamo and sees syllables, ${where}`, async ({ page, site }) => {
    await page.goto(where === 'on a host' ? `${site}ko/next-letter.html` : `${OFFLINE}?lang=ko#next-letter`);
    const figure = await whenStarted(page);
    const passage = figure.plot.locator('.passage');
    await guess(figure, 'ㅁ', 'ㅕ');
    await expect(passage).toHaveAccessibleName(/잘 설며\?$/);
    await guess(figure, 'ㄴ 받침', 'ㅎ', 'ㅏ', 'ㄴ', 'ㅡ', 'ㄴ 받침');
    await expect(passage).toHaveAccessibleName(/잘 설명하는\?$/);
    await expect(page.locator('#guess')).toContainText('8번 중 7번 맞혔습니다');

    await figure.element.evaluate((element) => element.removeAttribute('show'));
    await expect(figure.plot).toContainText('자모당 비트');
    await figure.press('앨리스');
    await figure.type('사전분포 세기', '0.02');
    await expect(figure.plot).toContainText('검증 2.397');
    await expect(figure.plot).toContainText('글자당 비트');
    expect(await figure.state()).toMatchObject({ guesses: '' });
  });
}

test('a text of one’s own is counted and guessed, and stays text', async ({ open }) => {
  const figure = await open('next-letter', 'guessing=true&at=0');
  await figure.press('Your own');
  await figure.element.locator('textarea').fill('<b>$x$ {data|y}</b> '.repeat(20));
  await figure.element.locator('.text-intake button').first().click();
  await expect(figure.plot).toContainText('out of 14 faces');
  await guess(figure, '<', 'b', '>', '$');
  await expect(figure.plot.locator('.passage')).toHaveAccessibleName(/<b>\$\?$/);
  await expect(figure.sentence).toContainText('4 of 4 right');
});

test('a tap on a tile makes it the next letter', async ({ open }) => {
  const figure = await open('next-letter');
  await figure.plot.locator('.choosable').nth(-2).click();
  await expect(figure.plot).toContainText('seen 85 times');
  expect(await figure.state()).toMatchObject({ at: 32 });
});

test('guessing past the end of a passage starts the next', async ({ open }) => {
  const figure = await open('next-letter', 'guessing=true&at=299');
  await figure.element.locator('.candidates button').first().press('Enter');
  await expect.poll(figure.state).toMatchObject({ passage: 1, at: 0, guesses: '' });
  await expect(figure.element.locator('.candidates button').first()).toBeFocused();
});
