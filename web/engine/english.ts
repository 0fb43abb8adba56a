// The English message of each refusal.
import type { Code, Refusal } from './error.ts';

/** The fewest digits, from 15 up, that read back as the same number, set out as printf's %g does. */
function print(value: unknown): string {
  if (typeof value !== 'number' || !Number.isFinite(value)) return String(value);
  if (value === 0) return 1 / value < 0 ? '-0' : '0';
  const digits = [15, 16].find((each) => Number(value.toPrecision(each)) === value) ?? 17;
  const trim = (text: string): string => (text.includes('.') ? text.replace(/\.?0+$/, '') : text);
  const [mantissa = '', exponent = ''] = value.toExponential(digits - 1).split('e');
  if (Number(exponent) >= -4 && Number(exponent) < digits) return trim(value.toPrecision(digits));
  return `${trim(mantissa)}e${exponent[0]}${exponent.slice(1).padStart(2, '0')}`;
}

const TYPES = {
  number: 'a number',
  string: 'a string',
  boolean: 'true or false',
  numbers: 'an array of numbers',
  lists: 'an array of arrays',
  bytes: 'a Uint8Array',
  object: 'an object',
};

function typeOf(value: unknown): string {
  if (value === undefined || value === null) return value === null ? 'null' : 'missing';
  return Array.isArray(value) ? 'a list' : `of type ${typeof value}`;
}

export function inEnglish(refusal: Refusal): string {
  const { code, argument = '', index, value, other, choices = [], expected = 'number' } = refusal;
  const name = index === undefined ? argument : `${argument}[${index}]`;
  if (code === 'wrong-type') return `${name} must be ${TYPES[expected]}, but it is ${typeOf(value)}`;

  const [found, low, high] = [value, refusal.low, refusal.high].map(print);
  const must = (rule: string, subject = name): string => `${subject} must be ${rule}, but it is ${found}`;
  const length = `the length of ${name}`;
  const [between, inside] = [`from ${low} to ${high}`, `above ${low} and below ${high}`];
  const whole = `a whole number ${between}`;
  function support(closed: string, unbounded: string, kind = ''): string {
    const rule = refusal.low === -Infinity ? `${high} or less` : refusal.high === Infinity ? unbounded : closed;
    return must(`${kind}${rule} for this ${other}`);
  }

  const messages: Record<Exclude<Code, 'wrong-type'>, string> = {
    'not-number': must('a number'),
    'not-finite': must('a finite number'),
    'not-positive': must('a finite number above 0'),
    'not-above-zero': must('above 0'),
    negative: must('0 or more'),
    'not-between': must(between),
    'not-inside': must(inside),
    'not-whole': must(whole),
    'not-binary': must('0 or 1'),
    'not-divisor': must('a divisor of the number of values'),
    'not-at-most': must(`at most ${other} (${high})`),
    'not-below': must(`less than ${other} (${high})`),
    'too-large': must(`at most ${high} in size`),

    empty: `${name} is empty`,
    'too-long': `${name} may hold at most ${high} ${expected === 'bytes' ? 'bytes' : 'values'}, but it has ${found}`,
    'bad-length': must(whole, length),
    'different-lengths': must(`${high}, like that of ${other}`, length),
    'no-probabilities': `${name} is empty; it needs at least one probability`,
    'bad-sum': `${name} must sum to 1, but it sums to ${found}`,
    'bad-keep': must(whole, `each of ${name}`),
    'too-few-outcomes': `${name} needs at least two outcomes`,
    'bad-weight': must('a finite number, 0 or more'),
    'zero-weights': `${name} is empty: every weight is 0`,
    'weights-too-large': must(`at most ${high}`, `the sum of ${name}`),
    'dataset-weights': 'a dataset has its own weights; give them to lab.dataset',
    'no-pairs': 'x and y are empty',
    'bad-logit': must('a finite number or -Infinity'),
    'no-finite-logit': `${name} needs at least one finite number`,

    'unknown-option': `${name} has no "${found}"; it takes ${choices.join(', ')}`,
    'unknown-choice': `${name} must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, but it is "${found}"`,
    'unknown-family': `unknown family "${found}"; the families are ${choices.join(', ')}`,
    'unknown-parameter': `unknown parameter "${found}"; this family has ${choices.join(', ')}`,
    'unknown-kind': `unknown kind of exercise "${found}"`,
    disposed: `this ${name} has been disposed`,

    'missing-parameter': `${other} needs the parameter ${name}`,
    'needs-list': `${name} is a list of probabilities, not one number`,
    'needs-number': `${name} must be one number, not a list`,
    'needs-trials': 'a binomial fit needs the number of trials: pass { fixed: { n } }',
    'same-parameter': `x and y must be different parameters, but both are ${found}`,
    'single-outcome': 'a single outcome must have probability 1',
    'not-countable': `sampleCounts needs a discrete model with at most ${high} outcomes`,
    'outside-support': support(between, `${low} or more`),
    'outside-open-support': support(inside, `above ${low}`),
    'outside-discrete-support': support(between, `${low} or more`, 'a whole number '),
    'impossible-data':
      argument === 'logLikelihoods'
        ? `${name} is -Infinity wherever prior is above 0, so every hypothesis rules the data out`
        : 'the data is impossible with the fixed parameters',
    'extreme-units':
      argument === 'x'
        ? 'x is too large, small or bunched for these weights to be found; centre and rescale it, lower degree or raise decay'
        : "the data's values are too large or too small for this family's parameters; change their units",
    'too-steep':
      argument === 'decay'
        ? `${name} is too weak to hold the slope in a double; raise it from ${found}, or change the units of x`
        : 'the line is too steep for a double; change the units of x or y',
    'no-ratio': `the log-likelihood is ${found} under both models, so they have no ratio`,
    'cannot-ascend': 'gradient ascent cannot keep a list of probabilities summing to 1; use fit',

    'bad-image': must(`${high}`, length),
    'bad-images': must(`${high}, which is 784 for each label`, length),
    'odd-stroke': `${name} must hold pairs of x and y`,
    'coordinate-too-large': must(`at most ${high} in size`, 'a coordinate'),
    'bad-point-count': must(whole, 'the number of points'),
    diverged: 'training has diverged, so there is no prediction; start again with a lower learningRate',

    'text-too-short': `${name} needs at least ${low} letters, so that some can be held out, but it has ${found}`,
    'text-too-long': `${name} may take at most ${high} bytes as UTF-8`,
    'not-compressed': `${name} was not made by compress`,
    'unknown-version': `${name} is of version ${found}, but this release reads only version ${high}`,
    'damaged-file': `${name} is damaged or cut off`,

    'indistinct-slips': `the slips of ${found} cannot be told from its answer`,
    'out-of-memory':
      'there is not enough memory for this call; dispose() the datasets and models that you are done with',
  };
  return messages[code];
}
