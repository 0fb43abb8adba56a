// Words for the figures that train a network.

const en = {
  train: 'Train',
  restart: 'Rewind',
  stepsAxis: 'steps (log scale)',
  guessing: 'guessing',
  temperature: 'Temperature $T$',
  atStep: (steps: string) => `step ${steps}`,
  stepOf: (done: string, all: string) => `training: ${done} / ${all}`,
};

const ko: typeof en = {
  train: '학습',
  restart: '되감기',
  stepsAxis: '걸음 수 (로그 눈금)',
  guessing: '찍기 수준',
  temperature: '온도 $T$',
  atStep: (steps) => `${steps}걸음째`,
  stepOf: (done, all) => `학습 중: ${done} / ${all}`,
};

export const trainingWords = { en, ko };
