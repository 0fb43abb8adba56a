import type { Language, Localised } from '../text/language.ts';
import type { Topic } from './topic-ids.ts';

/** What each lesson's exercises are about. */
export const TOPICS = {
  'cat-probability': { en: 'Probability as area', ko: '확률은 넓이' },
  'cat-likelihood': { en: 'Likelihood as height', ko: '가능도는 높이' },
  'three-bells': { en: 'Products and logs', ko: '곱과 로그' },
  coin: { en: 'A coin’s MLE', ko: '동전의 MLE' },
  die: { en: 'A die’s MLE', ko: '주사위의 MLE' },
  'cat-mle': { en: 'A normal’s MLE', ko: '정규분포의 MLE' },
  repeat: { en: 'Bias', ko: '편향' },
  entropy: { en: 'Entropy', ko: '엔트로피' },
  questions: { en: 'Bits and codes', ko: '비트와 부호' },
  'cross-entropy': { en: 'Cross-entropy and KL', ko: '교차 엔트로피와 KL 발산' },
  regression: { en: 'Squared error', ko: '제곱 오차' },
  logistic: { en: 'Binary cross-entropy', ko: '이진 교차 엔트로피' },
  'three-models': { en: 'One-hot labels', ko: '원-핫 레이블' },
  'loss-curve': { en: 'Slopes and soft labels', ko: '기울기와 소프트 레이블' },
  softmax: { en: 'Softmax', ko: '소프트맥스' },
  digits: { en: 'Training a network', ko: '신경망 학습' },
  bayes: { en: 'Bayes’ rule', ko: '베이즈 정리' },
  prior: { en: 'A coin’s MAP', ko: '동전의 MAP' },
  overfit: { en: 'Weight decay', ko: '가중치 감쇠' },
  temperature: { en: 'Temperature', ko: '온도' },
  'one-cure': { en: 'Choosing a prior', ko: '사전분포 고르기' },
  'next-letter': { en: 'Counts and perplexity', ko: '빈도와 퍼플렉시티' },
  'language-model': { en: 'A language model', ko: '언어 모델' },
  compress: { en: 'Compression', ko: '압축' },
  fit: { en: 'Fitting your own data', ko: '내 데이터에 맞추기' },
} satisfies Record<Topic, Localised>;

/** The chapters that have exercises. They are the course's first, so a chapter's number is its place here. */
export const CHAPTERS: { id: string; title: Localised; topics: Topic[] }[] = [
  {
    id: 'likelihood',
    title: { en: 'Probability and likelihood', ko: '확률과 가능도' },
    topics: ['cat-probability', 'cat-likelihood', 'three-bells'],
  },
  {
    id: 'maximum-likelihood',
    title: { en: 'Maximum likelihood', ko: '최대가능도추정' },
    topics: ['coin', 'die', 'cat-mle', 'repeat'],
  },
  { id: 'information', title: { en: 'Entropy', ko: '엔트로피' }, topics: ['entropy', 'questions', 'cross-entropy'] },
  {
    id: 'losses',
    title: { en: 'Losses from likelihoods', ko: '가능도에서 손실 함수로' },
    topics: ['regression', 'logistic', 'three-models', 'loss-curve', 'softmax', 'digits'],
  },
  {
    id: 'priors',
    title: { en: 'Priors', ko: '사전분포' },
    topics: ['bayes', 'prior', 'overfit', 'temperature', 'one-cure'],
  },
  { id: 'language', title: { en: 'Language', ko: '언어' }, topics: ['next-letter', 'language-model', 'compress'] },
  { id: 'on-your-own', title: { en: 'On your own', ko: '스스로 해 보기' }, topics: ['fit'] },
];

export const topicsIn = (language: Language): Record<string, string> =>
  Object.fromEntries(Object.entries(TOPICS).map(([id, name]) => [id, name[language]]));
