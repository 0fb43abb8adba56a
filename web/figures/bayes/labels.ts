import { FORMULA, INTERNAL, type Labels, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    cats: label('The real cats, by sex', '실제 고양이의 암수'),
    bells: label('The two bells', '두 종 모양 곡선'),
    likelihoods: label('Likelihoods', '가능도'),
    mle: label('MLE', 'MLE'),
    areas: label('Prior × likelihood', '사전확률 × 가능도'),
    posterior: label('Posterior', '사후확률'),
    map: label('MAP', '최대사후확률추정(MAP)'),
    curve: label('Posterior at every weight', '몸무게별 사후확률'),
    sigmoid: label('Logistic regression', '로지스틱 회귀'),
    formula: FORMULA,
    weight: label('Slider for the weight', '몸무게 슬라이더'),
    prior: label('Slider for the prior', '사전확률 슬라이더'),
    'real-prior': label('Button for the real prior', '실제 비율 버튼'),
    'every-weight': label('Switch for the curve', '곡선 스위치'),
    sentence: SENTENCE,
  },
  readings: {
    posterior: label('Posterior of a female', '암컷의 사후확률'),
    malePosterior: label('Posterior of a male', '수컷의 사후확률'),
    likelihood: label('Likelihood of a female', '암컷의 가능도'),
    maleLikelihood: label('Likelihood of a male', '수컷의 가능도'),
    prior: label('Prior of a female', '암컷의 사전확률'),
    malePrior: label('Prior of a male', '수컷의 사전확률'),
    area: label('Prior × likelihood of a female', '암컷의 사전확률 × 가능도'),
    maleArea: label('Prior × likelihood of a male', '수컷의 사전확률 × 가능도'),
    evidence: label('Evidence p(x)', '증거 p(x)'),
    weight: label('The cat’s weight x', '고양이의 몸무게 x'),
    tiePrior: label('The prior at which the sexes tie', '암수가 비기는 사전확률'),
    evenPosterior: INTERNAL,
    females: INTERNAL,
    males: INTERNAL,
    case: INTERNAL,
  },
};
