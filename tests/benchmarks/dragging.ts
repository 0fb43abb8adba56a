// The frame rate of a lesson's free play while its figure is dragged, on a throttled processor.
import { median } from 'd3-array';
import { centreOf, IN_COURSE } from '../browser/fixtures.ts';

const SLOWDOWN = 4;
const SPELL_MS = 600;
const ROUNDS = 3;

/** Scenes that cost more to draw than the opening one. */
const HEAVY = {
  'cat-likelihood': [{ view: 'map' }],
  'three-bells': [{ sample: '1000' }],
  coin: [{ heads: 5067, flips: 10_000 }],
  'cross-entropy': [{ view: 'draws', draws: 2000 }],
  digits: [{ view: 'draw', steps: 200 }],
  fit: [{ solved: true }, { preset: 'faithful', solved: true }],
  practice: [{ kind: 'drag-coin' }],
};
/** Pixels a frame. Where a handle snaps, it takes more to reach a new value. */
const strideIn = (id) => (id === 'three-bells' ? 12 : 6);

/** Runs in the page. Each frame moves the pointer along, as a mouse that reports once a frame would. */
function framesPerSecond({ grip, from, stride, spell }) {
  const move = (frame) => {
    // To and fro on a slant, so that every frame has a new value to draw.
    const reach = stride * Math.abs((frame % 16) - 8);
    if (grip.type === 'range') {
      grip.value = Number(grip.min) + (0.7 - reach / 100) * (grip.max - grip.min);
      grip.dispatchEvent(new Event('input'));
    } else {
      const at = { clientX: from.x - reach, clientY: from.y - reach };
      grip.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1, bubbles: true }));
    }
  };
  return new Promise((done) => {
    let [first, frames] = [undefined, 0];
    requestAnimationFrame(function frame(now) {
      first ??= now;
      if (now - first >= spell) return done((1000 * frames) / (now - first));
      frames++;
      move(frames);
      requestAnimationFrame(frame);
    });
  });
}

/** Runs in the page: one of each kind of thing to drag. Handles whose names differ only in a number are one kind. */
function gripsOf(figure) {
  const { shadowRoot } = figure.shadowRoot.querySelector('likelihood-lab') ?? figure;
  const grips = {};
  for (const each of shadowRoot.querySelectorAll('.handle, .surface, .grabbable, .pad, [type=range]')) {
    const name = each.ariaLabel?.replace(/\d+/g, '#') ?? 'twin';
    const kind = each.matches('input') ? 'slider' : each.matches('.handle') ? `handle: ${name}` : each.classList[0];
    grips[kind] ??= each.querySelector('.knob') ?? each;
  }
  return grips;
}

async function setUp(figure, scene) {
  await figure.evaluate(async (element, state) => {
    await element.ready;
    element.shadowRoot.querySelector('.reset')?.click();
    element.state = state;
    await element.ready;
    do await new Promise((done) => setTimeout(done, 100));
    while (element.summary.busy);
  }, scene);
  return (await figure.evaluateHandle(gripsOf)).getProperties();
}

/** The frame rate of one drag. There is none if this build lacks the grip, or if the drag changed nothing. */
async function drag({ page, devtools }, id, scene, kind) {
  await page.bringToFront();
  const figure = page.locator(`.lesson > .stage > likelihood-lab[figure=${id}]`);
  const grip = (await setUp(figure, scene)).get(kind)?.asElement();
  if (!grip) return undefined;
  const from = await centreOf(grip);
  await page.mouse.move(from.x, from.y);
  // A mark may lie under a handle, so the press is sent to it. The mouse goes down too, so that it can be captured.
  await page.evaluate(() =>
    addEventListener('pointerdown', (event) => event.stopPropagation(), { capture: true, once: true }),
  );
  await page.mouse.down();
  await grip.dispatchEvent('pointerdown', {
    pointerId: 1,
    isPrimary: true,
    button: 0,
    clientX: from.x,
    clientY: from.y,
  });
  await figure.evaluate((element) => {
    window.changes = 0;
    (element.shadowRoot.querySelector('likelihood-lab') ?? element).onchange = () => window.changes++;
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const rate = await page.evaluate(framesPerSecond, { grip, from, stride: strideIn(id), spell: SPELL_MS });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.mouse.up();
  return (await page.evaluate(() => window.changes)) > 0 ? rate : undefined;
}

/** For each kind of grip, each page's median frame rate. The pages take turns. */
export async function* measureDragging(courses, only) {
  const builds = await Promise.all(
    courses.map(async ({ page, home }) => ({ page, home, devtools: await page.context().newCDPSession(page) })),
  );
  for (const id of IN_COURSE.filter((each) => !only || each === only)) {
    for (const { page, home } of builds) {
      await page.goto(`${home}en/${id}.html#play`);
      await page.locator('.still').waitFor({ state: 'detached' });
    }
    const figure = builds[0].page.locator('.lesson > .stage > likelihood-lab');
    for (const scene of [{}, ...(HEAVY[id] ?? [])]) {
      for (const kind of (await setUp(figure, scene)).keys()) {
        const rates = builds.map(() => []);
        for (let round = 0; round < ROUNDS; round++)
          for (const [i, build] of builds.entries()) rates[i].push(await drag(build, id, scene, kind));
        yield { figure: id, scene: String(new URLSearchParams(scene)), kind, rates: rates.map((each) => median(each)) };
      }
    }
  }
}
