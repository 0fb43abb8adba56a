// What is known of each figure before its code is fetched.
import type { CoreName } from '../engine/cores.ts';
import { TEXT_CHUNKS } from '../figure-kit/texts/state.ts';
import type { Declaration } from '../state/declaration.ts';
import { declaration as bayes } from './bayes/state.ts';
import { declaration as catLikelihood } from './cat-likelihood/state.ts';
import { declaration as catMle } from './cat-mle/state.ts';
import { declaration as catProbability } from './cat-probability/state.ts';
import { declaration as coin } from './coin/state.ts';
import { declaration as compress } from './compress/state.ts';
import { declaration as crossEntropy } from './cross-entropy/state.ts';
import { declaration as die } from './die/state.ts';
import { declaration as digits } from './digits/state.ts';
import { declaration as entropy } from './entropy/state.ts';
import { declaration as fit } from './fit/state.ts';
import { declaration as languageModel } from './language-model/state.ts';
import { declaration as logistic } from './logistic/state.ts';
import { declaration as lossCurve } from './loss-curve/state.ts';
import { declaration as nextLetter } from './next-letter/state.ts';
import { declaration as overfit } from './overfit/state.ts';
import { declaration as practice } from './practice/state.ts';
import { declaration as prior } from './prior/state.ts';
import { declaration as questions } from './questions/state.ts';
import { declaration as regression } from './regression/state.ts';
import { declaration as repeat } from './repeat/state.ts';
import { declaration as softmax } from './softmax/state.ts';
import { declaration as threeBells } from './three-bells/state.ts';
import { declaration as threeModels } from './three-models/state.ts';

export interface Listing {
  declaration: Declaration;
  /** The lightest core that has all that it calls, if that is not the basic one. */
  core?: CoreName;
  /** Whether it shows code, which has a font of its own. */
  code?: boolean;
  /** Whether no reading in its formulas is a word, which spares their font an alphabet of 3 kB. */
  onlyNumbers?: boolean;
  /** The chunks that it fetches for itself. */
  chunks?: string[];
  /** The figures that it can show inside itself. */
  nests?: string[];
}

const listing = <State>(declaration: Declaration<State>, needs: Omit<Listing, 'declaration'> = {}): Listing => ({
  declaration: declaration as unknown as Declaration,
  ...needs,
});

/** Every figure, by its public id, which is also the name of its folder and of its chunk. */
export const catalogue: Record<string, Listing> = {
  'cat-probability': listing(catProbability),
  'cat-likelihood': listing(catLikelihood),
  'three-bells': listing(threeBells),
  coin: listing(coin, { onlyNumbers: true }),
  die: listing(die),
  'cat-mle': listing(catMle),
  repeat: listing(repeat),
  entropy: listing(entropy),
  questions: listing(questions),
  'cross-entropy': listing(crossEntropy),
  regression: listing(regression, { core: 'regression' }),
  logistic: listing(logistic, { core: 'regression' }),
  'three-models': listing(threeModels),
  'loss-curve': listing(lossCurve, { core: 'regression', onlyNumbers: true }),
  softmax: listing(softmax, { code: true }),
  digits: listing(digits, { core: 'whole', chunks: ['mnist'] }),
  bayes: listing(bayes, { core: 'priors' }),
  prior: listing(prior, { core: 'priors', onlyNumbers: true }),
  overfit: listing(overfit, { core: 'priors' }),
  'next-letter': listing(nextLetter, { core: 'whole', chunks: TEXT_CHUNKS }),
  'language-model': listing(languageModel, { core: 'whole', chunks: TEXT_CHUNKS }),
  compress: listing(compress, { core: 'whole', chunks: TEXT_CHUNKS }),
  fit: listing(fit, {
    core: 'whole',
    code: true,
    chunks: ['fit-worker', 'tables'],
    nests: ['regression', 'logistic'],
  }),
};

// An exercise may show any of the others.
catalogue.practice = listing(practice, { core: 'whole', code: true, nests: Object.keys(catalogue) });
