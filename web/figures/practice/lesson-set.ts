// Which lessons a test or a worksheet covers, and what that set is called.
import { TOPIC_IDS, type Topic } from '../../practice/topic-ids.ts';
import { CHAPTERS, TOPICS } from '../../practice/topics.ts';
import type { Language } from '../../text/language.ts';
import type { State } from './state.ts';
import { words } from './words.ts';

type Choice = Pick<State, 'mode' | 'topic' | 'lessons'>;

/**
 * What a worksheet covers if its link names nothing. A teacher comes back to that link for the key, so this list
 * never grows. A sheet that is asked for in the figure names its lessons instead.
 */
const FIRST_TOPICS: Topic[] = [
  'cat-probability',
  'cat-likelihood',
  'three-bells',
  'coin',
  'die',
  'cat-mle',
  'repeat',
  'entropy',
  'cross-entropy',
  'regression',
  'logistic',
  'three-models',
  'softmax',
  'digits',
  'fit',
];

const isEverything = (topics: Topic[]): boolean => topics.length === TOPIC_IDS.length;

const isUnnamedSheet = ({ mode, topic, lessons }: Choice): boolean =>
  mode === 'worksheet' && topic === 'all' && lessons.length === 0;

export function covered({ mode, topic, lessons }: Choice): Topic[] {
  if (lessons.length > 0) return lessons;
  if (mode !== 'worksheet') return [...TOPIC_IDS];
  return topic === 'all' ? FIRST_TOPICS : [topic];
}

/** What has been picked out of the course. The whole of it is no pick at all. */
export function picked(choice: Choice): Topic[] {
  const topics = covered(choice);
  return isEverything(topics) ? [] : topics;
}

/** The patch that picks some lessons, or with none, the whole course as it is now. */
export function picking(mode: State['mode'], lessons: Topic[]): Partial<State> {
  return lessons.length === 0 && mode === 'worksheet' ? { topic: 'all', lessons: [...TOPIC_IDS] } : { lessons };
}

/** The patch that opens a tab. A sheet's lessons are kept, so that it is the same on coming back. */
export function opening(choice: Choice, mode: State['mode']): Partial<State> {
  if (isUnnamedSheet(choice)) return { mode, lessons: FIRST_TOPICS };
  if (choice.topic !== 'all') return { mode };
  return { mode, ...picking(mode, isEverything(choice.lessons) ? [] : choice.lessons) };
}

/** A name for the set's whole chapters, which may be empty, and the names of the topics that are left over. */
function divided(topics: Topic[], language: Language): [chapters: string, others: string[]] {
  const w = words[language];
  if (isEverything(topics)) return [w.all, []];
  // A topic on its own is better known by its name, even if it is all that its chapter has.
  const whole = CHAPTERS.filter((chapter) => topics.length > 1 && chapter.topics.every((id) => topics.includes(id)));
  const others = topics
    .filter((id) => !whole.some((chapter) => chapter.topics.includes(id)))
    .map((id) => TOPICS[id][language]);
  const numbers = whole.map((chapter) => CHAPTERS.indexOf(chapter) + 1);
  const [first, last = 0] = [numbers[0], numbers.at(-1)];
  if (first === undefined) return ['', others];
  if (first === last) return [w.chapter(first), others];
  const isRun = numbers.length > 2 && last - first + 1 === numbers.length;
  return [isRun ? w.chapterRun(first, last) : w.chapterList(numbers), others];
}

const LONGEST_NAME = 32;

/** Fits one line of a phone: "Chapters 1 and 2", "Chapter 1, plus 2 topics", or failing that "15 topics". */
export function shortName(topics: Topic[], language: Language): string {
  const w = words[language];
  const [chapters, others] = divided(topics, language);
  if (others.length === 0) return chapters;
  if (topics.length === 1) return others.join();
  const name = chapters && w.andTopics(chapters, others.length);
  return name && name.length <= LONGEST_NAME ? name : w.someTopics(topics.length);
}

/** Leaves nothing out, since paper cannot be unfolded. It also outlasts the course's present length. */
export const fullName = (topics: Topic[], language: Language): string =>
  isEverything(topics)
    ? words[language].allOf(topics.length)
    : divided(topics, language).flat().filter(Boolean).join(' · ');

/** A sentence that also names the set, unless that is the whole course. */
export const about = (topics: Topic[], sentence: string, language: Language): string =>
  isEverything(topics) ? sentence : words[language].about(shortName(topics, language), sentence);
