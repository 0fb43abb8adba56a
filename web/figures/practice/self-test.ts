// A test, and the text in which it is kept across a reload.
import type { Kind } from '../../engine/index.ts';
import type { Attempt, Work } from '../../practice/attempt.ts';
import { RESULTS } from '../../practice/record.ts';
import { inCourseOrder, type Topic } from '../../practice/topic-ids.ts';
import type { Item } from './plans.ts';
import { fields } from './state.ts';

export const TEST_KEY = 'likelihood-lab.test';

export interface SelfTest {
  attempts: Attempt[];
  /** The question on show. Past the last, it is the result. */
  at: number;
}

export interface TestPlan {
  questions: (Item & { work?: Work })[];
  at: number;
}

/** A test's questions say what it covers, so that is not stored. */
export const topicsOf = ({ attempts }: SelfTest): Topic[] => inCourseOrder(attempts.map(({ kind }) => kind.topic));

export const isOn = (test: SelfTest, topics: Topic[]): boolean => topicsOf(test).join() === topics.join();

/** Whether it holds anything of the learner's. */
export const isBegun = ({ attempts }: SelfTest): boolean =>
  attempts.some(({ typed, chosen, result }) => typed !== '' || chosen !== undefined || result !== undefined);

export const writeTest = ({ attempts, at }: SelfTest): string =>
  JSON.stringify({ at, questions: attempts.map(({ kind, seed, work }) => ({ kind: kind.name, seed, work })) });

const isWork = ({ typed, chosen = 0, response = 0, result = 'wrong' }: Work): boolean =>
  typeof typed === 'string' && [chosen, response].every(Number.isFinite) && RESULTS.includes(result);

/** Nothing, unless all of it can be used. Its attempts are in the record either way. */
export function readTest(text: string, kinds: Kind[]): TestPlan | undefined {
  try {
    const { at, questions: stored } = JSON.parse(text);
    const questions: Required<TestPlan['questions'][0]>[] = stored.map((each: { kind: string }) => ({
      ...each,
      kind: kinds.find(({ name }) => name === each.kind),
    }));
    const sound = questions.every(({ kind, seed, work }) => kind && fields.seed.accepts(seed) && isWork(work));
    const placed = Number.isInteger(at) && at >= 0 && at <= questions.length;
    return sound && placed && questions.length > 0 ? { questions, at } : undefined;
  } catch {
    return undefined;
  }
}
