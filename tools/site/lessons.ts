// Reads a lesson's text, and fills it with its figures' own numbers, so that the two cannot disagree.
import type { Lab } from '../../web/engine/index.ts';
import type { Figure, Readings } from '../../web/figure-kit/figure.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { catalogue, type Listing } from '../../web/figures/catalogue.ts';
import { inLanguage, type Step, type Storyboard, sceneOf } from '../../web/lessons/storyboard.ts';
import { type AnyState, parsed, patched } from '../../web/state/declaration.ts';
import type { Language } from '../../web/text/language.ts';
import { Stop } from '../stop.ts';
import { exists, source } from './files.ts';
import { type LessonContext, renderInline, renderMarkdown, withoutFigure } from './markdown.ts';
import { hasText, textOf } from './texts.ts';

/** HTML, in one language. */
export interface StepText {
  step: Step;
  title: string;
  /** Up to and with its act. */
  text: string;
  act: string | undefined;
  /** What is shown once the act is done. */
  outcome: string;
}

export interface LessonText {
  id: string;
  language: Language;
  title: string;
  question: string;
  /** A page of reference has none, and its body instead. */
  storyboard: Storyboard | undefined;
  body: string;
  steps: StepText[];
  ending: { title: string; text: string; nextQuestion: string };
}

const HEAD = /^# (?<title>.+)\n\n(?<question>.+)\n(?<body>[\s\S]*)$/;
const HEADING = /^## ([a-z][a-z\d-]*) \| (.+)\n/m;
const ACT = /^::: (goal|predict|guess)\b.*\n[\s\S]*?^:::\n/m;
const NEXT = /^::: next\n(.+)\n:::\n/m;
const END = 'end';

export const hasSteps = (id: string): boolean => exists(`web/lessons/${id}/steps.ts`);

export const storyboardOf = async (id: string, language: Language): Promise<Storyboard | undefined> =>
  hasSteps(id) ? inLanguage((await import(`../../web/lessons/${id}/steps.ts`)).storyboard, language) : undefined;

export async function readerOf(lab: Lab, figure: string): Promise<(state: AnyState) => Readings> {
  const { measure }: Pick<Figure, 'measure'> = await import(`../../web/figures/${figure}/measure.ts`);
  // Of all that a job would give, a text is the one thing that takes no time.
  return (state) => measure(lab, state, afresh, hasText(state) ? { text: textOf(lab, state) } : undefined).readings;
}

async function contextOf(lab: Lab, language: Language, step: Step, done: boolean): Promise<LessonContext> {
  const { declaration } = catalogue[step.figure] as Listing;
  const read = await readerOf(lab, step.figure);
  const sceneFor = (query: string): AnyState =>
    patched(declaration, sceneOf(declaration, step, done), parsed(declaration, new URLSearchParams(query)));
  const known = new Map<string, Readings>();
  return {
    language,
    step: step.id,
    checkScene: sceneFor,
    reading(name, query = '') {
      known.set(query, known.get(query) ?? read(sceneFor(query)));
      const text = known.get(query)?.[name];
      if (text === undefined) throw new Error(`the figure has no reading "${name}" in step "${step.id}"`);
      return text;
    },
  };
}

async function readStep(lab: Lab, language: Language, step: Step, title: string, markdown: string): Promise<StepText> {
  const match = ACT.exec(markdown);
  const cut = match ? match.index + match[0].length : markdown.length;
  const [act, outcome] = [match?.[1], markdown.slice(cut)];
  const planned = step.goal ? 'goal' : step.guess ? 'guess' : act === 'predict' || step.after ? 'predict' : undefined;
  if (act !== planned)
    throw new Error(`step "${step.id}" has ${act ?? 'no act'}, but steps.ts has ${planned ?? 'none'}`);
  if (ACT.test(outcome)) throw new Error(`step "${step.id}" has more than one act`);
  const [before, after] = [await contextOf(lab, language, step, false), await contextOf(lab, language, step, true)];
  return {
    step,
    title: renderInline(title, before),
    text: renderMarkdown(markdown.slice(0, cut), before),
    act,
    outcome: renderMarkdown(outcome, after),
  };
}

async function readSteps(lab: Lab, language: Language, { steps }: Storyboard, body: string) {
  const [, ...pieces] = body.split(HEADING);
  const sections = pieces.flatMap((id, i) =>
    i % 3 === 0 ? [{ id, title: pieces[i + 1] ?? '', markdown: pieces[i + 2] ?? '' }] : [],
  );
  const wanted = [...steps.map(({ id }) => id), END].join(', ');
  if (sections.map(({ id }) => id).join(', ') !== wanted)
    throw new Error(`its "## id | Title" lines must be ${wanted}`);
  const { title = '', markdown = '' } = sections.at(-1) ?? {};
  const last = await contextOf(lab, language, steps.at(-1) as Step, false);
  return {
    steps: await Promise.all(
      steps.map((step, i) => readStep(lab, language, step, sections[i]?.title ?? '', sections[i]?.markdown ?? '')),
    ),
    ending: {
      title: renderInline(title, last),
      text: renderMarkdown(markdown.replace(NEXT, ''), last),
      nextQuestion: renderInline(NEXT.exec(markdown)?.[1] ?? '', last),
    },
  };
}

export async function readLesson(lab: Lab, id: string, language: Language): Promise<LessonText> {
  const path = `web/lessons/${id}/${language}.md`;
  try {
    const { title, question, body } = HEAD.exec(source(path))?.groups ?? {};
    if (!title || !question || !body) throw new Error('it needs "# Title", a question on one line, and a body');
    const [storyboard, plain] = [await storyboardOf(id, language), withoutFigure(language)];
    const head = { id, language, title, question: renderInline(question, plain), storyboard };
    if (storyboard) return { ...head, body: '', ...(await readSteps(lab, language, storyboard, body)) };
    return {
      ...head,
      body: renderMarkdown(body, plain),
      steps: [],
      ending: { title: '', text: '', nextQuestion: '' },
    };
  } catch (error) {
    throw new Stop(`${path}: ${(error as Error).message}`);
  }
}
