// Meets a step's goal as a learner would. It is told only what each control must come to read, and has to get it there.

const GRIPS = '[role="slider"], input[type="range"]';
const PRESSED = '.body :is(button:not([aria-disabled="true"]), input[type="checkbox"]:enabled)';
/** A finger cannot be placed more finely than this, in pixels. */
const FINGER = 3;

/** Runs in the page. A grip that moves both ways has a second value, at the end of its text. */
function valuesOf(grip) {
  const first = Number(grip.getAttribute('aria-valuenow') ?? grip.value);
  if (!grip.matches('.along-xy')) return grip.matches('.along-y') ? { y: first } : { x: first };
  return { x: first, y: Number(grip.getAttribute('aria-valuetext').split(' ').at(-1).replace('−', '-')) };
}

/** What the grips and menus read in another scene, by their names. */
async function targetsIn(page, figure, state) {
  await figure.evaluate((original, scene) => {
    const twin = Object.assign(original.cloneNode(), { id: 'twin' });
    twin.style.cssText = `position:fixed;top:0;left:0;width:${original.offsetWidth}px;height:${original.offsetHeight}px`;
    document.body.append(twin);
    twin.state = scene;
    return twin.ready;
  }, state);
  const twin = page.locator('#twin');
  // A grip on a trained network's curve is drawn only once the twin has trained too.
  if ((await figure.locator(GRIPS).count()) > 0)
    await page.waitForFunction((grips) => {
      const { shadowRoot, summary } = document.querySelector('#twin');
      return shadowRoot.querySelector(grips) || !summary.busy;
    }, GRIPS);
  const grips = [];
  for (const grip of await twin.locator(GRIPS).all()) grips.push(await grip.evaluate(valuesOf));
  const menus = await twin.locator('select').evaluateAll((all) => all.map(({ value }) => value));
  await twin.evaluate((element) => element.remove());
  return { grips, menus };
}

const pointOf = (grip) =>
  grip.evaluate((element) => {
    const { left, top, width, height } = (
      element.querySelector('.knob') ??
      element.querySelector('.reach') ??
      element
    ).getBoundingClientRect();
    const along = element.matches('input') ? (element.value - element.min) / (element.max - element.min) : 0.5;
    const thumb = element.matches('input') ? 20 : 0;
    return { x: left + thumb / 2 + along * (width - thumb), y: top + height / 2 };
  });

async function drag(page, grip, target) {
  const [start, offset] = [await pointOf(grip), { x: 0, y: 0 }];
  const moveTo = () => page.mouse.move(start.x + offset.x, start.y + offset.y);
  await moveTo();
  await page.mouse.down();
  for (const axis of Object.keys(target)) {
    const missAt = async (pixels) => {
      offset[axis] = pixels;
      await moveTo();
      return { pixels, miss: (await grip.evaluate(valuesOf))[axis] - target[axis] };
    };
    const tries = [await missAt(0)];
    if (tries[0].miss === 0) continue;
    tries.push(await missAt(24), await missAt(-24));
    const best = () => tries.toSorted((a, b) => Math.abs(a.miss) - Math.abs(b.miss));
    // The secant method, from the two nearest tries that differ.
    for (let i = 0; i < 7 && best()[0].miss !== 0; i++) {
      const [a, ...others] = best();
      const b = others.find(({ miss }) => miss !== a.miss);
      if (!b) break;
      const aim = Math.max(-900, Math.min(900, a.pixels - (a.miss * (b.pixels - a.pixels)) / (b.miss - a.miss)));
      const near = FINGER * Math.round(aim / FINGER);
      const next = [near, near + FINGER, near - FINGER].find((each) => !tries.some(({ pixels }) => pixels === each));
      if (next === undefined) break;
      tries.push(await missAt(next));
    }
    await missAt(best()[0].pixels);
  }
  await page.mouse.up();
}

const KEYS = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowDown', 'ArrowUp'] };

async function nudge(page, grip, target, isDone) {
  await grip.focus();
  for (const axis of Object.keys(target)) {
    const miss = async () => (await grip.evaluate(valuesOf))[axis] - target[axis];
    for (const hold of ['Shift+', '']) {
      for (let before = await miss(); before !== 0 && !(await isDone()); ) {
        await page.keyboard.press(hold + KEYS[axis][Number(before < 0)]);
        const now = await miss();
        if (Math.abs(now) > Math.abs(before)) await page.keyboard.press(hold + KEYS[axis][Number(now < 0)]);
        if (Math.abs(now) >= Math.abs(before)) break;
        before = now;
      }
    }
  }
}

/** Until the goal is met, or the figure has stopped changing. */
const untilStill = (figure) =>
  figure.evaluate(async (element) => {
    const now = () => JSON.stringify(element.state);
    for (
      let [last, quiet] = [now(), 0];
      quiet < 30 && !document.querySelector('[aria-current="step"].done');
      last = now()
    ) {
      await new Promise(requestAnimationFrame);
      quiet = now() === last && !element.summary?.busy ? quiet + 1 : 0;
    }
    return now();
  });

/** By its grips and menus if they will do it, and otherwise by pressing one button for as long as that does something. */
export async function meetGoal(page, figure, section, goalState, way) {
  const isDone = () => section.evaluate((element) => element.matches('.done'));
  const { grips, menus } = await targetsIn(page, figure, goalState);
  for (const [i, value] of menus.entries()) await figure.locator('select').nth(i).selectOption(value);

  // One grip may move the others, as probabilities that sum to 1 do.
  for (let round = 0, last = ''; round < 8; round++) {
    for (const [i, target] of grips.entries()) {
      const grip = figure.locator(GRIPS).nth(i);
      if (await isDone()) return;
      if ((await grip.count()) === 0 || JSON.stringify(await grip.evaluate(valuesOf)) === JSON.stringify(target))
        continue;
      await (way === 'pointer' ? drag : nudge)(page, grip, target, isDone);
    }
    const now = await figure.evaluate(({ state }) => JSON.stringify(state));
    if (now === last) break;
    last = now;
  }
  await untilStill(figure);

  for (let i = (await figure.locator(PRESSED).count()) - 1; i >= 0; i--) {
    const button = await figure.locator(PRESSED).nth(i).elementHandle();
    for (let presses = 0, seen = []; presses < 20 && !(await isDone()); presses++) {
      await (way === 'pointer' ? button.click({ force: true }) : button.press('Space'));
      const now = await untilStill(figure);
      if (seen.includes(now)) break;
      seen.push(now);
    }
    if (await isDone()) return;
    // The step's heading brings its scene back.
    await section.locator('h2 a').dispatchEvent('click');
    await untilStill(figure);
  }
}
