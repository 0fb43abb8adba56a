// Written by `npm run format`, from the catalogue.
import { gathered } from '../figure-kit/labels.ts';
import { labels as bayes } from '../figures/bayes/labels.ts';
import { labels as catLikelihood } from '../figures/cat-likelihood/labels.ts';
import { labels as catMle } from '../figures/cat-mle/labels.ts';
import { labels as catProbability } from '../figures/cat-probability/labels.ts';
import { labels as coin } from '../figures/coin/labels.ts';
import { labels as compress } from '../figures/compress/labels.ts';
import { labels as crossEntropy } from '../figures/cross-entropy/labels.ts';
import { labels as die } from '../figures/die/labels.ts';
import { labels as digits } from '../figures/digits/labels.ts';
import { labels as entropy } from '../figures/entropy/labels.ts';
import { labels as fit } from '../figures/fit/labels.ts';
import { labels as languageModel } from '../figures/language-model/labels.ts';
import { labels as logistic } from '../figures/logistic/labels.ts';
import { labels as lossCurve } from '../figures/loss-curve/labels.ts';
import { labels as nextLetter } from '../figures/next-letter/labels.ts';
import { labels as overfit } from '../figures/overfit/labels.ts';
import { labels as practice } from '../figures/practice/labels.ts';
import { labels as prior } from '../figures/prior/labels.ts';
import { labels as questions } from '../figures/questions/labels.ts';
import { labels as regression } from '../figures/regression/labels.ts';
import { labels as repeat } from '../figures/repeat/labels.ts';
import { labels as softmax } from '../figures/softmax/labels.ts';
import { labels as threeBells } from '../figures/three-bells/labels.ts';
import { labels as threeModels } from '../figures/three-models/labels.ts';

const figures = {
  'cat-probability': catProbability,
  'cat-likelihood': catLikelihood,
  'three-bells': threeBells,
  coin,
  die,
  'cat-mle': catMle,
  repeat,
  entropy,
  questions,
  'cross-entropy': crossEntropy,
  regression,
  logistic,
  'three-models': threeModels,
  'loss-curve': lossCurve,
  softmax,
  digits,
  bayes,
  prior,
  overfit,
  'next-letter': nextLetter,
  'language-model': languageModel,
  compress,
  fit,
  practice,
};

/** A plain name for each part, by figure and part. */
export const partLabels = gathered(figures, 'parts');
/** What each public reading is, by figure and name, with the main ones first. A scene may lack some. */
export const readingLabels = gathered(figures, 'readings');
