// Every embed loads these with the catalogue, so their names are kept apart, in topics.ts.

/** The lessons that have exercises, in the course's order. */
export const TOPIC_IDS = [
  'cat-probability',
  'cat-likelihood',
  'three-bells',
  'coin',
  'die',
  'cat-mle',
  'repeat',
  'entropy',
  'questions',
  'cross-entropy',
  'regression',
  'logistic',
  'three-models',
  'loss-curve',
  'softmax',
  'digits',
  'bayes',
  'prior',
  'overfit',
  'temperature',
  'one-cure',
  'next-letter',
  'language-model',
  'compress',
  'fit',
] as const;

export type Topic = (typeof TOPIC_IDS)[number];

/** With each one once. */
export const inCourseOrder = (topics: readonly string[]): Topic[] => TOPIC_IDS.filter((id) => topics.includes(id));
