// In any engine: a lesson's step, answer and scene survive a reload and Back, on a host and in the offline file.
// They are also in the file that Export saves.
import { setTimeout as pause } from 'node:timers/promises';

/** Asks until the page says yes. It may be between documents, and then cannot answer. */
export async function until(browser, condition) {
  for (let tries = 0; tries < 300; tries++) {
    if (await browser.evaluate(`Boolean(${condition})`).catch(() => false)) return true;
    await pause(100);
  }
  return false;
}

export const started = (lesson) => `document.querySelector('#${lesson}.lesson') && !document.querySelector('.still')`;

const FIGURE = `document.querySelector('.stage > likelihood-lab')`;
const KEPT = `${started('coin')} && ${FIGURE}.state.p === 0.42
  && document.querySelector('#flat[aria-current="step"]') && location.hash.endsWith('flat')
  && document.querySelector('#log .option:last-child[aria-pressed="true"]')
  && ((top) => top >= 0 && top < innerHeight / 2)(document.querySelector('#flat').getBoundingClientRect().top)`;

/** Gives what went wrong. */
export async function checkKeeping(browser, address) {
  const click = (selector) => browser.evaluate(`(document.querySelector('${selector}').click(), true)`);
  const faults = [];
  const expect = async (what, condition) => (await until(browser, condition)) || faults.push(what);
  await browser.visit(address);
  await expect('the lesson does not start', started('coin'));
  await click('#log .option:last-child');
  await click('[data-continue]');
  await expect('the next step does not come', `${FIGURE}.state.p === 0.35`);
  await browser.evaluate(`(${FIGURE}.state = { p: 0.42 }, true)`);
  await expect('the scene is not set', KEPT);
  await browser.reload();
  await expect('a reload loses the place', KEPT);
  await click('[rel=next]');
  await expect('the next lesson does not start', started('die'));
  await browser.evaluate('(setTimeout(() => history.back()), true)');
  await expect('Back loses the place', KEPT);
  return faults;
}

/** Follows `checkKeeping` on that host. Gives what went wrong. */
export async function checkExport(browser, site) {
  const figure = `document.querySelector('.stage > likelihood-lab')`;
  const button = `[...${figure}.shadowRoot.querySelectorAll('button')].find((each) => each.textContent.trim() === 'Export')`;
  await browser.visit(`${site}en/practice.html#play`);
  await until(browser, started('practice'));
  await browser.evaluate(`(${figure}.state = { mode: 'progress' }, true)`);
  if (!(await until(browser, button))) return ['there is no button'];
  const file = await browser.save(() => browser.evaluate(`(${button}.click(), true)`));
  if (file?.name !== 'likelihood-lab-progress.json') return [`it gives ${file?.name ?? 'no file'}`];
  return JSON.parse(file.bytes).lessons.coin?.scene.p === 0.42 ? [] : ['the file lacks the place'];
}
