// A lesson's page. As it is written it is a plain article; web/site/lesson makes steps of it.
import { tierOf } from '../../../web/element/tier.ts';
import { LESSONS, numberOf } from '../../../web/lessons/contents.ts';
import type { Storyboard } from '../../../web/lessons/storyboard.ts';
import { lessonWords, pageWords } from '../../../web/site/shell/words.ts';
import type { LessonText, StepText } from '../lessons.ts';
import { plainText } from '../spoken.ts';
import { type Course, escaped, framed, numbered, type Page } from './frame.ts';

const button = (attributes: string, text: string): string => `<button type="button" ${attributes}>${text}</button>`;

const SHARE_ICON =
  '<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M8 10V1.8M5 4.6l3-3 3 3M2.5 8.5v5.5h11V8.5"/></svg>';

function onward({ language }: LessonText): string {
  const w = lessonWords[language];
  return `<div class="onward"><p class="before-side-only">${w.sideNext} <span class="next-title"></span></p>
${button('class="button primary" data-continue', w.continue)}${button('class="button plain before-side-only" data-skip', w.skip)}</div>`;
}

function section(lesson: LessonText, { step, title, text, act, outcome }: StepText, i: number): string {
  const w = lessonWords[lesson.language];
  const verdicts = {
    predict: `<p class="verdict right">${w.right}</p><p class="verdict mistaken">${w.wrong}</p>`,
    goal: `<p class="verdict met spoken">${w.met}</p>`,
  }[act ?? ''];
  // In free play the figure has a button of its own.
  const share = step.show ? button(`data-share aria-label="${w.share}" title="${w.share}"`, SHARE_ICON) : '';
  const classes = ['prose', step.side && 'side', act && 'has-act', i === 0 && 'seen'].filter(Boolean).join(' ');
  return `
<section class="${classes}" id="${step.id}" data-step="${step.id}" data-title="${escaped(plainText(title))}"${i === 0 ? ' aria-current="step"' : ''}>
<h2 tabindex="-1"><a href="#${step.id}"><span class="spoken">${w.step(i + 1, lesson.steps.length)} </span><span class="count" aria-hidden="true">${i + 1}</span><span>${title}${step.side ? ` <span class="tag">${w.side}</span>` : ''}</span></a></h2>
${button('class="jump" data-to-figure', w.toFigure)}${share}
${text}${act ? `<div class="outcome">${verdicts ?? ''}${outcome}</div>` : ''}${i === 0 ? onward(lesson) : ''}</section>`;
}

const neighbour = (course: Course, id: string, by: 1 | -1): LessonText | undefined =>
  course[LESSONS[LESSONS.indexOf(id) + by] ?? ''];

function ending(course: Course, lesson: LessonText, { checks }: Storyboard): string {
  const { title, text, nextQuestion } = lesson.ending;
  const [w, next] = [lessonWords[lesson.language], neighbour(course, lesson.id, 1)];
  const question = `<a class="next-question" href="${next?.id}.html"><span class="kicker">${w.nextQuestion}</span><span class="question">${nextQuestion}</span><span class="to">${next && numbered(next)}</span></a>`;
  const exercises = `<lesson-checks topic="${checks}" lang="${lesson.language}"><progress hidden aria-label="${w.loadingChecks}"></progress></lesson-checks>`;
  return `<div class="ending prose"><h2>${title}</h2>${text}${checks ? exercises : ''}${nextQuestion ? question : ''}</div>`;
}

function neighbours(course: Course, { id, language }: LessonText): string {
  const w = lessonWords[language];
  const link = (rel: string, name: string, lesson: LessonText | undefined): string =>
    lesson
      ? `<a rel="${rel}" href="${lesson.id}.html"><span class="kicker">${name}</span><span>${numbered(lesson)}</span></a>`
      : '';
  return `<nav class="neighbours" aria-label="${w.neighbours}">${link('prev', w.previousLesson, neighbour(course, id, -1))}${link('next', w.nextLesson, neighbour(course, id, 1))}</nav>`;
}

function stepped(course: Course, lesson: LessonText, storyboard: Storyboard, still: string): string {
  const { id, language, steps } = lesson;
  const w = lessonWords[language];
  return `<article class="lesson" id="${id}">
<div class="stage"><likelihood-lab figure="${storyboard.steps[0]?.figure}" layout="fill" data-saves-progress></likelihood-lab>
<div class="still" aria-hidden="true"><!-- still -->${still}<!-- /still --></div>${button('class="jump" data-to-text', w.toText)}
<div class="track" aria-hidden="true">${steps.map(({ step }) => `<i${step.side ? ' class="side"' : ''}></i>`).join('')}</div></div>
<header class="lead prose">
<div class="tools"><span class="number">${numberOf(id)} · ${w.minutes(storyboard.minutes)}</span><a class="to-course" href="${id}.html">Likelihood Lab</a>${button('data-restart', w.restart)}${button('data-whole aria-pressed="false"', w.whole)}${button('data-present', w.present)}</div>
<h1>${lesson.title}</h1><p class="question">${lesson.question}</p>
<noscript><p class="muted">${pageWords[language].noScript}</p></noscript></header>
${steps.map((step, i) => section(lesson, step, i)).join('')}
${ending(course, lesson, storyboard)}
${button(`class="leave" data-present aria-label="${w.leave}"`, '×')}<p class="announcer spoken" role="status"></p>
</article><!-- opening -->`;
}

const reference = ({ id, language, title, question, body }: LessonText): string =>
  `<article class="reference prose" id="${id}">
<header class="lead"><h1><span class="number">${numberOf(id)}</span> ${title}</h1><p class="question">${question}</p>
${id === 'formulas' ? `<div class="take">${button('data-print', pageWords[language].printFormulas)}</div>` : ''}</header>
${body}</article>`;

export function lessonPage(course: Course, lesson: LessonText, still = ''): Page {
  const { id, language, storyboard } = lesson;
  const main = storyboard ? stepped(course, lesson, storyboard, still) : reference(lesson);
  const ids = [...main.matchAll(/ id="([^"]+)"/g)]
    .map(([, name]) => name)
    .concat('menu', 'language', 'theme', 'definition', 'defined');
  const twice = ids.find((name, i) => ids.indexOf(name) !== i);
  if (twice) throw new Error(`In the lesson ${id}, "${twice}" is the id of two things. Give its step another.`);
  const figures = [...new Set(storyboard?.steps.map(({ figure }) => figure))];
  return {
    name: id,
    language,
    title: `${lesson.title} · Likelihood Lab`,
    description: plainText(lesson.question),
    body: framed(course, language, id, main + neighbours(course, lesson)),
    figures,
    chunks: figures[0] ? [`${tierOf(figures[0])}-core`, figures[0], `${id}-steps`] : [],
  };
}
