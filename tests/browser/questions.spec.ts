import { expect, PHONE, test } from './fixtures.ts';

const faceOf = (figure, face) => figure.element.getByRole('checkbox', { name: `Face ${face},` });

async function ask(figure, ...questions) {
  for (const question of questions) {
    for (const face of question) await faceOf(figure, face).click();
    await figure.press('Ask');
  }
}

test('questions: the fair tree costs 2, and one built by hand reaches the entropy of 1.75', async ({ open }) => {
  const figure = await open('questions');
  await expect(figure.sentence).toContainText('Your tree averages 2.000 questions. The entropy is 1.750 bits.');
  await figure.press('New tree');
  await ask(figure, '1', '2');
  await expect(figure.sentence).toContainText('cannot yet tell faces 3 and 4 apart');
  await expect(figure.plot).toContainText('so far 1.500');
  await ask(figure, '3');
  await expect(figure.sentence).toContainText('1.750 questions. That matches the entropy.');
  await expect(figure.formula).toContainText('1/2 × 1 + 1/4 × 2');
  await figure.press('Undo');
  await expect(figure.plot).toContainText('so far 1.500');
});

test('questions: the rectangles cover the mean length and the entropy, on one scale', async ({ open }) => {
  const figure = await open('questions', 'show=areas,entropy');
  const areaOf = (role) =>
    figure.plot
      .locator(`rect.area.${role}`)
      .evaluateAll((all) =>
        all.reduce((sum, { width, height }) => sum + width.baseVal.value * height.baseVal.value, 0),
      );
  expect((await areaOf('model')) / (await areaOf('truth'))).toBeCloseTo(2 / 1.75, 6);
});

test('questions: the keyboard alone builds a fair die’s tree, of 2.667 against 2.585', async ({ open, page }) => {
  const figure = await open('questions', 'die=1/6,1/6,1/6,1/6,1/6,1/6&tree=');
  await faceOf(figure, 1).focus();
  // The second and third questions are each asked on both branches.
  for (const keys of [
    'Space Tab Space Tab Space',
    'Space ArrowRight Space',
    'ArrowRight Space ArrowLeft ArrowLeft Space',
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(figure.plot).toContainText('Is it');
    await page.keyboard.press('Enter');
    await expect(figure.plot).not.toContainText('Is it');
  }
  await expect(figure.sentence).toContainText(
    '2.667 questions. The entropy is 2.585 bits. Huffman’s tree does no better.',
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('questions: a thumb finds the hidden face, and cannot ask a question that tells nothing', async ({ open }) => {
    const figure = await open('questions', 'view=game');
    const button = figure.element.getByRole('button', { name: 'Ask' });
    const [face, below] = [await faceOf(figure, 1).boundingBox(), await button.boundingBox()];
    expect(Math.min(face.width, face.height)).toBeGreaterThanOrEqual(44);
    expect(below.y - face.y).toBeLessThan(100);
    for (const each of '1234') await faceOf(figure, each).tap();
    await expect(figure.plot).toContainText('Leave at least one out');
    await expect(button).toBeDisabled();
    for (const each of '234') await faceOf(figure, each).tap();
    await button.tap();
    await expect(figure.sentence).toHaveText('Is it 1? No. The hidden face is 2, 3 or 4.');
    await expect(faceOf(figure, 1)).toBeDisabled();
    await ask(figure, '2');
    await expect(figure.sentence).toContainText('It is face 2, and that took 2 questions.');
    await figure.press('Hide another');
    await expect(figure.sentence).toHaveText('The hidden face is 1, 2, 3 or 4.');
  });
});

test('questions: Huffman’s tree is joined from the rarest faces, and wins the race', async ({ open }) => {
  const figure = await open('questions', 'view=huffman');
  await figure.press('Take apart');
  for (const mean of ['so far 0.250', 'so far 0.750', 'mean 1.750']) {
    await figure.press('Join the two rarest');
    await expect(figure.plot).toContainText(mean);
  }
  await figure.press('Roll ×1,000');
  await expect(figure.plot).toContainText('Huffman 1.775');
  await expect(figure.plot).toContainText('yours 2.000');
});

test('questions: a face that becomes possible needs a question, and a certain one needs none', async ({ open }) => {
  const figure = await open('questions');
  await figure.type('Probability of face 6', '0.2');
  await expect(figure.sentence).toContainText('cannot yet tell faces 4 and 6 apart');
  await expect(figure.plot).not.toContainText('yours');
  await ask(figure, '6');
  await expect(figure.plot).toContainText('mean 2.300');
  await figure.type('Probability of face 6', '1');
  await expect(figure.plot).toContainText('mean 3.000');
  await figure.press('Huffman’s');
  await expect(figure.sentence).toHaveText('Only one face can come up, so no question is needed.');
});
