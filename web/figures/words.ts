// Words that several figures use.
import type { Localised } from '../text/language.ts';

const en = {
  mean: 'Mean $μ$',
  deviation: 'Spread $σ$',
  weightAxis: 'weight $x$ (kg)',
  meanAxis: 'mean $μ$ (kg)',
  densityAxis: 'density (per kg)',
  headsLetter: 'H',
  tailsLetter: 'T',
};

const ko: typeof en = {
  mean: '평균 $μ$',
  deviation: '표준편차 $σ$',
  weightAxis: '몸무게 $x$ (kg)',
  meanAxis: '평균 $μ$ (kg)',
  densityAxis: '확률밀도 (1/kg)',
  headsLetter: '앞',
  tailsLetter: '뒤',
};

export const common: Localised<typeof en> = { en, ko };
