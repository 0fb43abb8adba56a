import { catLikelihood } from './cat-likelihood/index.ts';
import { catMle } from './cat-mle/index.ts';
import { catProbability } from './cat-probability/index.ts';
import { coin } from './coin/index.ts';
import { crossEntropy } from './cross-entropy/index.ts';
import { die } from './die/index.ts';
import { digits } from './digits/index.ts';
import { entropy } from './entropy/index.ts';
import type { Figure } from './figure.ts';
import { logistic } from './logistic/index.ts';
import { regression } from './regression/index.ts';
import { repeat } from './repeat/index.ts';
import { softmax } from './softmax/index.ts';
import { threeBells } from './three-bells/index.ts';
import { threeModels } from './three-models/index.ts';

/** Every figure, by its public id. */
export const figures: Record<string, Figure> = {
  'cat-probability': catProbability,
  'cat-likelihood': catLikelihood,
  'three-bells': threeBells,
  coin,
  die,
  'cat-mle': catMle,
  repeat,
  entropy,
  'cross-entropy': crossEntropy,
  regression,
  logistic,
  'three-models': threeModels,
  softmax,
  digits,
};
