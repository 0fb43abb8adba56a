// How sharp the peak of a likelihood curve is: the drop from its top, the standard error, and the parabola behind that.
import type { Lab } from '../../engine/index.ts';
import { label } from '../../plot/labels.ts';
import { curve, rule } from '../../plot/marks.ts';
import { holds, type Panel, pinned } from '../../plot/panel.ts';
import { strokes } from '../../plot/shapes.ts';
import { significant } from '../../text/format.ts';
import type { Context } from './parts.ts';
import { printLog } from './readings.ts';
import type { Model } from './study.ts';
import { words } from './words.ts';

interface Peak {
  value: number;
  top: number;
  error: number;
}

/** How far a normal's ℓ is from its top, so many standard errors away. */
const fallAt = (lab: Lab, errors: number): number =>
  lab.logLikelihoodRatio('normal', { mu: errors, sigma: 1 }, { mu: 0, sigma: 1 }, [0]);

function parabola(lab: Lab, f: Panel, { value, top, error }: Peak, text: string): unknown {
  const errors = Array.from({ length: 81 }, (_, i) => (i - 40) / 8);
  const named = { x: value + 2 * error, y: top + fallAt(lab, 2) };
  return [
    curve(f, {
      x: errors.map((k) => value + k * error),
      y: errors.map((k) => top + fallAt(lab, k)),
      role: 'best',
      look: 'dashed',
    }),
    label(f, { ...named, dx: -4, dy: 13, text, role: 'best', look: 'small', place: 'end' }),
  ];
}

function bracket(lab: Lab, f: Panel, { value, top, error }: Peak): unknown {
  const y = top + fallAt(lab, 1);
  const ends = [value - error, value + error].map((x) => pinned(f, x, y));
  return [
    rule(f, { y, from: value - error, to: value + error, role: 'best', look: 'bold' }),
    strokes(
      ends.map((at) => [
        { ...at, y: at.y - 4 },
        { ...at, y: at.y + 4 },
      ]),
      'best bold',
    ),
    label(f, { x: value, y, dy: 17, text: `± ${significant(error)}`, role: 'best', look: 'term', place: 'centred' }),
  ];
}

export function sharpness({ lab, language, shows, part }: Context, f: Panel, model: Model, key: string): unknown {
  const w = words[language];
  const { value = 0, error } = model.best.estimates[key] ?? {};
  const top = model.best.logLikelihood;
  const peak = error && holds(f.y, top) ? { value, top, error } : undefined;
  const text = w.drop(printLog(top - model.logLikelihood, 2));
  return [
    peak ? [part('parabola', parabola, lab, f, peak, w.parabola), part('error', bracket, lab, f, peak)] : '',
    shows('drop') && holds(f.y, top) && f.right - f.left > 220
      ? [
          rule(f, { y: top, role: 'best', look: 'dotted' }),
          label(f, { x: 'right', y: 'title', text, role: 'model', look: 'term', place: 'end' }),
        ]
      : '',
  ];
}
