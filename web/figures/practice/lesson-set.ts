// Which lessons a test or a worksheet covers, and what that set is called.
import { TOPIC_IDS, type Topic } from '../../practice/topic-ids.ts';
import { CHAPTERS, TOPICS } from '../../practice/topics.ts';
import type { Language } from '../../text/language.ts';
import type { State } from './state.ts';
import { words } from './words.ts';

type Choice = Pick<State, 'mode' | 'topic' | 'lessons'>;

/** What has been picked out, if anything. A worksheet's link may name one `topic` and no `lessons`. */
export const picked = ({ mode, topic, lessons }: Choice): Topic[] =>
  lessons.length === 0 && mode === 'worksheet' && topic !== 'all' ? [topic] : lessons;

export function covered(choice: Choice): Topic[] {
  const topics = picked(choice);
  return topics.length > 0 ? topics : [...TOPIC_IDS];
}

const isEverything = (topics: Topic[]): boolean => topics.length === TOPIC_IDS.length;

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

/** Fits one line of a phone: "Chapters 1 and 2", or "Chapter 1, plus 2 topics". */
export function shortName(topics: Topic[], language: Language): string {
  const w = words[language];
  const [chapters, others] = divided(topics, language);
  if (chapters) return others.length > 0 ? w.andTopics(chapters, others.length) : chapters;
  return others.length > 1 ? w.someTopics(others.length) : others.join();
}

/** Leaves nothing out, since paper cannot be unfolded. */
export const fullName = (topics: Topic[], language: Language): string =>
  divided(topics, language).flat().filter(Boolean).join(' · ');

/** A sentence that also names the set, unless that is the whole course. */
export const about = (topics: Topic[], sentence: string, language: Language): string =>
  isEverything(topics) ? sentence : words[language].about(shortName(topics, language), sentence);
