// Walks every step of every lesson, as a learner would, on two phones and a low desktop.
import { catalogue } from '../../web/figures/catalogue.ts';
import { inLanguage, sceneOf } from '../../web/lessons/storyboard.ts';
import { STEPPED } from '../lessons.ts';
import { flaws } from './audits.ts';
import { expect, test } from './fixtures.ts';
import { meetGoal } from './goals.ts';
import { ticksIn, tickThrough } from './ticking.ts';

/** Each goal is met in each way twice: once in each language, and at two sizes. */
const WALKS = [
  ['en', 390, 700, 'Show me'],
  ['en', 360, 640, 'pointer'],
  ['en', 1366, 650, 'keyboard'],
  ['ko', 390, 700, 'pointer'],
  ['ko', 360, 640, 'keyboard'],
  ['ko', 1366, 650, 'Show me'],
];

const CONTROLS = '[role="slider"], [role="checkbox"][aria-disabled="false"], input, button, select';

/** Runs in the page, and lists what a learner at this step cannot see. */
function outOfSight([textToo, isLast]) {
  const figure = document.querySelector('.stage > likelihood-lab');
  const card = figure.shadowRoot.querySelector('.figure');
  const stage = figure.getBoundingClientRect();
  const problems = [];
  const isOnScreen = ({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1;
  if (!isLast) {
    if (!isOnScreen(stage)) problems.push('the stage is off the screen');
    if (card.scrollHeight > card.clientHeight + 1)
      problems.push(`the parts overflow by ${card.scrollHeight - card.clientHeight} px`);
  } else {
    // The whole figure is taller than a phone, so there its picture need only have begun.
    const { top, bottom } = card.querySelector('.plot').getBoundingClientRect();
    const isPinned = figure.getAttribute('layout') === 'fill';
    const isWhole = !card.querySelector('.picture') || bottom <= stage.bottom;
    if (isPinned ? !isOnScreen(stage) || !isWhole : top > innerHeight - 160)
      problems.push('the picture is out of sight');
  }
  if (textToo) {
    const section = document.querySelector('[aria-current="step"]');
    const heading = section.querySelector('h2').getBoundingClientRect();
    const text = section.querySelector('p').getBoundingClientRect();
    const isCovered =
      heading.top < stage.bottom &&
      heading.bottom > stage.top &&
      heading.right > stage.left &&
      heading.left < stage.right;
    if (isCovered || !isOnScreen({ top: heading.top, bottom: text.top + 20 }))
      problems.push('the text is out of sight');
  }
  if (document.documentElement.scrollWidth > innerWidth) problems.push('the page scrolls sideways');
  return problems;
}

for (const [language, width, height, way] of WALKS) {
  test.describe(`${language} at ${width} × ${height}, by ${way}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce', serviceWorkers: 'block' });

    for (const [id, storyboard] of STEPPED) {
      const { steps } = inLanguage(storyboard, language);
      test(id, async ({ lesson, page }) => {
        const { element: figure } = await lesson(id, language);
        async function look(step, textToo) {
          await figure.evaluate(async (element) => {
            do await new Promise(requestAnimationFrame);
            while (!element.summary || element.summary.busy);
            await element.ready;
          });
          await expect
            .poll(() => page.evaluate(outOfSight, [textToo, !step.show]), { message: step.id, timeout: 10_000 })
            .toEqual([]);
          expect(await figure.evaluate(flaws), step.id).toEqual([]);
        }
        const controls = figure.locator(`.body :is(${CONTROLS})`).filter({ visible: true });
        expect(await controls.count(), 'the controls of the first step').toBeLessThanOrEqual(3);

        for (const step of steps) {
          const section = page.locator(`[data-step="${step.id}"]`);
          await expect(section).toHaveAttribute('aria-current', 'step');
          await look(step, true);
          const act = section.locator('[data-show-me], [data-guess], .option.right');
          if ((await act.count()) > 0) {
            await expect(section.locator('.outcome')).toBeHidden();
            const goalState = step.goal && sceneOf(catalogue[step.figure].declaration, { ...step, after: {} }, true);
            const byHand = step.goal && way !== 'Show me';
            if (byHand && ticksIn(step.goal).length > 0) await tickThrough(figure, step.goal, way);
            else if (byHand) await meetGoal(page, figure, section, goalState, way);
            else await (way === 'keyboard' ? act.press('Enter') : act.click());
            await expect(section, `the act of ${step.id}`).toHaveClass(/\bdone\b/, { timeout: 30_000 });
            await expect(section.locator('.outcome')).toBeVisible();
            await look(step, false);
          }
          const onward = page.locator('[data-continue]');
          if (step.show) await (way === 'keyboard' ? onward.press('Enter') : onward.click());
        }
      });
    }
  });
}
