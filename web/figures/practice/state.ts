import { inCourseOrder, TOPIC_IDS, type Topic } from '../../practice/topic-ids.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, type Field, names, number, seed, some, text } from '../../state/fields.ts';

const listed = TOPIC_IDS.join(', ');
const lessonList: Field<Topic[]> = {
  ...(names({ en: `a list from ${listed}`, ko: `${listed} 중 일부` }) as Field<Topic[]>),
  accepts: some(TOPIC_IDS).accepts,
  tidy: inCourseOrder,
};

export const fields = {
  /** Single exercises, those that are due, a test, the learner's progress, or a sheet to print. */
  mode: choice('practice', 'review', 'test', 'progress', 'worksheet'),
  /** The lesson that single exercises are drawn from, and a worksheet too unless `lessons` is given. */
  topic: choice('all', ...TOPIC_IDS),
  /** The lessons that a test or a worksheet covers. With none, a test covers all of them, and a worksheet follows `topic`, where `all` is [the first 15](practice.md#a-worksheet-stays-the-same). */
  lessons: lessonList,
  /** The kind of exercise on show, from `lab.exerciseKinds()`. With none, the topic's first. */
  kind: text(40),
  /** The seed of the exercise. */
  seed: seed(1),
  /** The seed of the worksheet. */
  sheet: seed(1),
  /** How many questions a worksheet has. */
  questions: number(10, { min: 1, max: 40, step: 1, whole: true }),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = {
  fields,
  history: ['topic', 'lessons', 'kind', 'seed', 'sheet', 'questions'],
};
