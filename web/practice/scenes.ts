// The figure that goes with each kind of exercise, set to its numbers.
import type { AnyState } from '../state/declaration.ts';

/** An exercise's numbers. A list is typed as a number too, since it is only passed on. */
type N = Record<string, number>;

export interface Staging {
  figure: string;
  scene(numbers: N): AnyState;
  /** For a prediction: the scene that is on show until it is made. */
  before?(numbers: N): AnyState;
  /** For a drag: the field that the learner moves, and those that must stay. */
  field?: string;
  kept?: string[];
  /** Its field has a slider, and no handle. */
  bySlider?: boolean;
  /** The parts to draw, where the whole figure would bury the point. */
  show?: string;
}

const padded = (list: unknown, length: number, filler = 0): number[] =>
  Array.from({ length }, (_, i) => (list as number[])[i] ?? filler);

const coin = (n: N): AnyState => ({ heads: n.heads, flips: n.flips });
const pair = (n: N): AnyState => ({ truth: [n.p1, n.p2, 0, 0], model: [n.q1 ?? n.p1, n.q2 ?? n.p2, 0, 0] });
const scatter = (n: N): AnyState => ({ x: [1, 2, 3], y: n.y, line: [n.slope, n.intercept] });
const logits = (n: N): AnyState => ({ logits: padded(n.z, 10, -1000), label: n.label, digit: n.label });
const normalFit = (n: N): AnyState => ({ data: n.values, family: 'normal', solved: true });

const closePoints: Staging = {
  figure: 'three-bells',
  scene: ({ points, sigma }) => ({ points, sigma, means: [20, 19.5, 20.5] }),
};
const bentCoin: Staging = { figure: 'entropy', before: (n) => ({ coin: n.before }), scene: (n) => ({ coin: n.after }) };
const twoGroups: Staging = { figure: 'regression', scene: ({ x, y, slope }) => ({ x, y, line: [slope, 0] }) };
const twoModels: Staging = {
  figure: 'three-models',
  scene: (n) => ({ a: padded(n.a, 10), b: padded(n.b, 10), label: 0, digit: 0 }),
};

const slopes = { figure: 'loss-curve', show: 'values logit cross-entropy square prediction tangents z sentence' };
const lowest = { figure: 'loss-curve', show: 'values probability cross-entropy prediction minimum q sentence' };
const weighed: Staging = {
  figure: 'bayes',
  show: 'areas posterior prior sentence',
  scene: (n) => ({ weight: n.weight, prior: n.prior ?? n.answer }),
};
const CURVES = 'density prior likelihood posterior mle map legend sentence';
const betaPrior: Staging = {
  figure: 'prior',
  show: `${CURVES} mean shape`,
  scene: (n) => ({ ...coin(n), alpha: n.alpha, beta: n.beta }),
};
const strengthened = { figure: 'prior', show: `${CURVES} strength` };
const allHeads: Staging = { ...strengthened, scene: ({ flips, strength }) => ({ heads: flips, flips, strength }) };
const smoothedDie = { figure: 'prior', show: 'data estimate imaginary mle map legend strength sentence' };
const decayed = (show: string): Staging => ({
  figure: 'overfit',
  show: `fit decay sentence ${show}`,
  scene: (n) => ({ decay: n.decay ?? n.answer }),
});
// The network would have to be trained first, and its logits are not the exercise's.
const tempered = (classes: string[]): Staging => ({
  figure: 'softmax',
  show: 'logits probabilities values sentence',
  scene: (n) => ({ classes, logits: n.scaled, label: n.top, digit: n.top }),
});
const threeClasses = tempered(['0', '1', '2']);
const fourFaces = (n: N): AnyState => ({ die: padded(n.p, 6) });
const huffmanTree: Staging = {
  figure: 'questions',
  show: 'huffman bits areas entropy sentence',
  scene: (n) => ({ ...fourFaces(n), view: 'huffman' }),
};
const inBothUnits: Staging = {
  figure: 'next-letter',
  show: 'faces perplexity nats context sentence',
  scene: () => ({}),
};
const threeLetters: Staging = {
  ...tempered([]),
  scene: ({ logits }) => ({ classes: ['e', 'a', 'o'], logits, label: 0, digit: 0 }),
};
const coded = (word: string, letters: number): Staging => ({
  figure: 'compress',
  show: 'intervals widths code formula sentence',
  scene: (n) => ({ word, die: n.p, letters }),
});

export const SCENES: Record<string, Staging> = {
  'strip-probability': { figure: 'cat-probability', scene: ({ sigma, from, to }) => ({ sigma, from, to }) },
  'bell-peak': { figure: 'cat-probability', scene: ({ sigma }) => ({ sigma }) },
  'drag-range': {
    figure: 'cat-probability',
    scene: ({ sigma, from }) => ({ sigma, from }),
    field: 'to',
    kept: ['mu', 'sigma', 'from'],
  },
  'one-cat': { figure: 'cat-likelihood', scene: ({ mu, sigma }) => ({ mu, sigma }) },
  'likelihood-meaning': { figure: 'cat-likelihood', scene: (n) => ({ mu: n.near, traced: [n.far, n.near] }) },
  'likelier-mean': { figure: 'cat-likelihood', scene: (n) => ({ mu: n.low, traced: [n.low, n.high] }) },
  'drag-likelihood': {
    figure: 'cat-likelihood',
    scene: ({ sigma }) => ({ sigma, traced: [3, 3] }),
    field: 'mu',
    kept: ['sigma'],
  },
  'sum-of-logs': { figure: 'three-bells', scene: ({ points }) => ({ points, sigma: 2, means: [20, 17, 24] }) },
  'positive-log': closePoints,
  'log-sign': closePoints,
  'product-lines': { figure: 'three-bells', scene: (n) => ({ points: [n.first, n.second], means: [n.mu, 14, 26] }) },

  'coin-log-likelihood': { figure: 'coin', scene: (n) => ({ ...coin(n), p: n.p, coefficient: true }) },
  'coin-area': { figure: 'coin', scene: coin },
  'likelihood-total': {
    figure: 'coin',
    scene: (n) => ({ ...coin(n), p: padded(n.candidates, 3)[1], coefficient: true }),
  },
  'coin-lines': { figure: 'coin', scene: coin },
  'coin-mle': { figure: 'coin', scene: (n) => ({ ...coin(n), p: n.answer }) },
  'drag-coin': { figure: 'coin', scene: coin, field: 'p', kept: ['heads', 'flips', 'coefficient'] },
  'die-share': { figure: 'die', scene: ({ counts }) => ({ counts }) },
  'die-log-likelihood': {
    figure: 'die',
    scene: (n) => ({ counts: [n.ones, 0, 0, 0, 0, n.sixes], p: [...Array(5).fill(n.p1), n.p6] }),
  },
  'variance-mle': { figure: 'fit', scene: normalFit },
  'normal-lines': { figure: 'fit', scene: normalFit },
  'gradient-step': { figure: 'cat-mle', scene: ({ mu, sigma, rate }) => ({ mu, sigma, rate, steps: 1 }) },
  'expected-variance': { figure: 'repeat', scene: (n) => ({ size: n.n }) },
  'bias-and-size': { figure: 'repeat', scene: (n) => ({ size: n.after }) },

  'entropy-value': { figure: 'entropy', scene: (n) => ({ die: [n.p1, n.p2, n.p3, 0, 0, 0] }) },
  'rare-outcome': bentCoin,
  'bent-coin': bentCoin,
  'drag-entropy': { figure: 'entropy', scene: () => ({}), field: 'coin', kept: ['unit'] },
  'tree-length': {
    figure: 'questions',
    show: 'tree areas formula sentence',
    scene: (n) => ({ ...fourFaces(n), tree: ['1', '2', '3'] }),
  },
  'best-tree': huffmanTree,
  'huffman-length': huffmanTree,
  'code-lines': huffmanTree,
  'kl-value': { figure: 'cross-entropy', scene: pair },
  'perfect-model': { figure: 'cross-entropy', scene: pair },
  'kl-lines': { figure: 'cross-entropy', scene: pair },
  'cross-entropy-value': { figure: 'cross-entropy', scene: pair },

  'mse-loss': { figure: 'regression', scene: scatter },
  'mse-assumption': twoGroups,
  'likelier-noise': twoGroups,
  'regression-entropy': { figure: 'regression', scene: scatter },
  'better-line': { figure: 'regression', scene: scatter },
  'regression-lines': { figure: 'regression', scene: scatter },
  'binary-loss': { figure: 'logistic', scene: ({ slope, midpoint, weight }) => ({ slope, midpoint, weight }) },
  'drag-sigmoid': {
    figure: 'logistic',
    scene: ({ slope, weight }) => ({ slope, weight }),
    field: 'midpoint',
    kept: ['slope', 'weight'],
  },
  'one-hot-loss': { figure: 'three-models', scene: (n) => ({ a: padded(n.q, 10), label: n.label, digit: n.label }) },
  'accuracy-and-loss': twoModels,
  'lower-loss': twoModels,
  'longer-step': { ...slopes, scene: ({ logit }) => ({ logit }) },
  'smoothed-target': { ...lowest, scene: (n) => ({ logit: n.logit, label: n.answer, top: 2 }) },
  'base-rate-loss': { ...lowest, scene: (n) => ({ logit: n.logit, label: n.rate, top: 2 }) },
  'drag-logit': {
    figure: 'loss-curve',
    show: 'values logit cross-entropy prediction tangents z sentence',
    scene: ({ label }) => ({ label }),
    field: 'logit',
    kept: ['label', 'smoothing'],
  },
  'slope-lines': { ...slopes, scene: ({ logit }) => ({ logit }) },
  'softmax-loss': { figure: 'softmax', scene: logits },
  'nll-input': { figure: 'softmax', scene: (n) => ({ ...logits(n), recipe: 'no-log' }) },
  'softmax-gradient': { figure: 'softmax', scene: logits },
  'loss-to-likelihood': { figure: 'digits', scene: () => ({ steps: 30 }) },
  calibration: { figure: 'digits', scene: () => ({ steps: 1500, view: 'confidence' }) },

  'more-probable': weighed,
  'posterior-value': weighed,
  'drag-prior': { ...weighed, field: 'prior', kept: ['weight'] },
  'tie-prior': weighed,
  'bayes-lines': weighed,
  'coin-map': betaPrior,
  'prior-or-data': { ...strengthened, scene: (n) => ({ ...coin(n), strength: n.strength }) },
  'drag-strength': {
    figure: 'prior',
    show: 'data estimate imaginary map strength sentence',
    scene: coin,
    field: 'strength',
    bySlider: true,
    kept: ['heads', 'flips', 'peak'],
  },
  'next-flip': betaPrior,
  'map-lines': betaPrior,
  'next-decay': decayed('held-out losses ahead legend'),
  'decay-from-prior': decayed('weights prior spread'),
  'map-prefers': decayed('formula'),
  'mean-decay': decayed('formula'),
  'decay-lines': decayed('formula'),
  'turn-temperature': threeClasses,
  'tempered-softmax': threeClasses,
  'temperature-lines': threeClasses,
  'best-temperature': tempered(['0', '1']),
  'choose-strength': allHeads,
  'drag-decay': {
    figure: 'logistic',
    show: 'scatter best decay sentence',
    scene: ({ x, y }) => ({ x, y }),
    field: 'decay',
    bySlider: true,
  },
  'cure-lines': allHeads,
  'counts-to-smoothing': { ...smoothedDie, scene: (n) => ({ object: 'die', rolls: 1, strength: n.count }) },
  'unseen-face': { ...smoothedDie, scene: ({ rolls, strength }) => ({ object: 'die', rolls, strength }) },

  'added-counts': {
    figure: 'next-letter',
    show: 'letters window die formula strength sentence',
    scene: ({ strength }) => ({ strength }),
  },
  'better-context': {
    figure: 'next-letter',
    show: 'losses held-out ahead context sentence',
    scene: (n) => ({ context: n.longer, strength: 0.02 }),
  },
  'lower-perplexity': inBothUnits,
  'perplexity-value': { ...inBothUnits, show: 'faces perplexity context sentence' },
  'sampling-temperature': threeLetters,
  'letters-or-tokens': {
    figure: 'language-model',
    show: 'score words legend phrase sentence',
    scene: () => ({ steps: 2000, view: 'score' }),
  },
  'sampling-lines': threeLetters,
  'nats-to-bits': inBothUnits,
  'file-size': { figure: 'compress', show: 'sizes surprise sentence', scene: () => ({ view: 'file' }) },
  'honest-claim': {
    figure: 'entropy',
    show: 'die surprise average entropy sentence',
    scene: (n) => ({ ...fourFaces(n), unit: 'bits' }),
  },
  'interval-bits': coded('banana', 6),
  'interval-lines': coded('ban', 2),

  'exponential-mle': { figure: 'fit', scene: (n) => ({ data: n.values, family: 'exponential', solved: true }) },
  'aic-value': { figure: 'fit', scene: normalFit },
};
