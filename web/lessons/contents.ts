import { CHAPTERS } from '../practice/topics.ts';
import type { Localised } from '../text/language.ts';

/** The pages that follow a chapter's topics, and have no exercises of their own. */
const CLOSING: Record<string, string[]> = { losses: ['summary'], 'on-your-own': ['practice'] };

/** The order of the course. A lesson's id is the name of its folder and of its page. */
export const chapters: { id: string; title: Localised; lessons: string[] }[] = [
  ...CHAPTERS.map(({ id, title, topics }) => ({ id, title, lessons: [...topics, ...(CLOSING[id] ?? [])] })),
  { id: 'reference', title: { en: 'Reference', ko: '찾아보기' }, lessons: ['formulas', 'answers', 'glossary'] },
];

export const LESSONS = chapters.flatMap(({ lessons }) => lessons);

/** A lesson's number, such as 2.1. */
export function numberOf(id: string): string {
  const chapter = chapters.findIndex(({ lessons }) => lessons.includes(id));
  return `${chapter + 1}.${(chapters[chapter]?.lessons.indexOf(id) ?? 0) + 1}`;
}

/** The shortest way to a classifier's loss, with what each lesson adds. */
export const PYTORCH_ROUTE: Record<string, Localised> = {
  coin: { en: 'What a likelihood is, and why we take its log', ko: '가능도가 무엇이고 왜 로그를 취하는지' },
  entropy: { en: 'Why minus the log of a probability is a cost', ko: '확률의 음의 로그가 왜 비용이 되는지' },
  'cross-entropy': {
    en: 'Cross-entropy is the mean negative log-likelihood',
    ko: '교차 엔트로피는 음의 로그 가능도의 평균',
  },
  'three-models': { en: 'How a classifier is scored', ko: '분류기를 채점하는 법' },
  'loss-curve': {
    en: 'Why not squared error, and what a loss of 2.3 means',
    ko: '제곱 오차를 쓰지 않는 이유와 손실 2.3의 뜻',
  },
  softmax: { en: 'What CrossEntropyLoss does with your logits', ko: 'CrossEntropyLoss가 로짓으로 하는 일' },
  summary: { en: 'Which loss to call, and what to feed it', ko: '어떤 손실 함수를 부르고 무엇을 넣을지' },
  answers: {
    en: 'Weight decay, temperature and perplexity in brief, with their lessons',
    ko: '가중치 감쇠, 온도, 퍼플렉시티의 요점과 해당 수업',
  },
};
