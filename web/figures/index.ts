import { catLikelihood } from './cat-likelihood/index.ts';
import { catMle } from './cat-mle/index.ts';
import { catProbability } from './cat-probability/index.ts';
import { coin } from './coin/index.ts';
import { die } from './die/index.ts';
import { entropy } from './entropy/index.ts';
import type { Figure } from './figure.ts';
import { threeBells } from './three-bells/index.ts';

/** Every figure, by its public id. */
export const figures: Record<string, Figure> = {
  'cat-probability': catProbability,
  'cat-likelihood': catLikelihood,
  'three-bells': threeBells,
  coin,
  die,
  'cat-mle': catMle,
  entropy,
};
