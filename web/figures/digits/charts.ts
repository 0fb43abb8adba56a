// Loss and accuracy against steps. The steps are on a log scale, so the first few are as plain as the last.
import { html, type TemplateResult } from 'lit';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { clipped, type Domain, frame, picture, pinned } from '../../plot/frame.ts';
import { curve, dot, horizontal, label, points } from '../../plot/marks.ts';
import { fixed, percent, short } from '../../text/format.ts';
import type { Scene } from '../figure.ts';
import type { Checkpoint } from './run.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

/** Step 0 has no log, so it stands a little to the left of step 1. */
const place = (steps: number): number => Math.log10(Math.max(steps, 0.4));

export function charts(
  { language, width, wide, hold }: Scene<State>,
  history: Checkpoint[],
  guessing: number,
): TemplateResult {
  const w = words[language];
  const now = history.at(-1);
  const half = Math.floor(width * 0.49);

  function chart(key: 'loss' | 'accuracy', domain: Domain, print: (value: number) => string): TemplateResult {
    const box = { left: 28, right: half - 12, top: Y_NAME, bottom: wide ? 150 : 124 };
    const f = frame(box, [place(0), place(fields.steps.max)], domain);
    const series = (set: 'training' | 'heldOut', className: string): unknown[] => [
      clipped(
        f,
        curve(
          points(
            f,
            history.map(({ steps }) => place(steps)),
            history.map((each) => each[set][key]),
          ),
          className,
        ),
      ),
      now ? dot(pinned(f, place(now.steps), now[set][key]), className, 3.5) : '',
    ];
    const ticks = (wide ? [1, 10, 100, 1000, 10_000] : [1, 100, 10_000]).map(place);
    return picture(half, f.bottom + X_AXIS - 2, [
      yAxis(f, w.axes[key]),
      xAxis(f, w.stepsAxis, { ticks, print: (tick) => short(Math.round(10 ** tick)) }),
      key === 'loss' && guessing < domain[1]
        ? [
            horizontal(f.y(guessing), f.left, f.right, 'axis dashed'),
            label({ x: f.right, y: f.y(guessing) + 13 }, w.guessing, 'tick', 'end'),
          ]
        : '',
      series('training', 'data thin'),
      series('heldOut', 'truth'),
      now ? label({ x: half, y: f.top - 11 }, print(now.heldOut[key]), 'truth term', 'end') : '',
    ]);
  }

  // Once it has learned, the axes close in, so that a slow rise in the held-out loss can be seen.
  const close = hold('close', now !== undefined && now.steps >= 500 && now.heldOut.loss < 0.55);
  return html`<div class="panels">
    ${chart('loss', [0, close ? 0.6 : 2.6], (loss) => (loss < 1e4 ? fixed(loss) : '> 10,000'))}${chart('accuracy', [close ? 0.8 : 0, 1], percent)}
  </div>`;
}
