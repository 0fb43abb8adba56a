import { chapters, LESSONS, PYTORCH_ROUTE } from '../../../web/lessons/contents.ts';
import { words } from '../../../web/site/cover/words.ts';
import { lessonWords, pageWords } from '../../../web/site/shell/words.ts';
import type { Language } from '../../../web/text/language.ts';
import type { LessonText } from '../lessons.ts';
import { renderInline, withoutFigure } from '../markdown.ts';
import { type Course, contents, framed, numbered, type Page } from './frame.ts';

/** A lesson with its minutes, and the ring that fills as it is taken. */
function entry(lesson: LessonText, note = ''): string {
  const { id, language, storyboard } = lesson;
  const name = `${numbered(lesson)}${note && `<span class="why">${note}</span>`}`;
  if (!storyboard) return `<a href="${id}.html">${name}</a>`;
  const steps = storyboard.steps.map((step) => step.id).join(' ');
  return `<a href="${id}.html" data-lesson="${id}" data-steps="${steps}">${name}<span class="minutes">${lessonWords[language].minutes(storyboard.minutes)}</span><span class="ring"><span class="spoken">${pageWords[language].finished}</span></span></a>`;
}

function route(course: Course, language: Language): string {
  const w = pageWords[language];
  const lessons = Object.entries(PYTORCH_ROUTE).map(([id, note]) => ({ lesson: course[id] as LessonText, note }));
  const minutes = lessons.reduce((sum, { lesson }) => sum + (lesson.storyboard?.minutes ?? 0), 0);
  return `<section id="route"><h2>${w.route}</h2><p class="muted">${w.routeLength(minutes)}</p>
<ol class="contents">${lessons.map(({ lesson, note }) => `<li>${entry(lesson, note[language])}</li>`).join('')}</ol></section>`;
}

function handout(course: Course, language: Language): string {
  const w = pageWords[language];
  const groups = chapters.map(({ title, lessons }, i) => {
    // The tour of practice is of no use on paper.
    const boxes = lessons
      .filter((id) => id !== 'practice')
      .map((id) => `<label><input type="checkbox" value="${id}"> ${course[id]?.title}</label>`);
    return `<fieldset><legend><label><input type="checkbox"> ${i + 1} ${title[language]}</label></legend>${boxes.join('')}</fieldset>`;
  });
  return `<details id="handout"><summary>${w.print}</summary><form><p class="muted">${w.handout} <a href="practice.html#play">${w.worksheets}</a></p>
<div class="sets">${groups.join('')}</div><button class="button primary">${w.printChosen}</button> <span role="status"></span></form></details>`;
}

export function coverPage(course: Course, language: Language, still: string): Page {
  const w = pageWords[language];
  const key = (['data', 'model', 'truth', 'best'] as const).map((role) => `<li class="${role} term">${w[role]}</li>`);
  const main = `<div class="cover" id="top">
<div class="hero"><h1>${w.headline}</h1>
<div class="game"><div class="board">${still}</div><p role="status">${renderInline(words[language].invite, withoutFigure(language))}</p></div>
<div class="welcome"><p class="start"><a class="button primary begin" href="${LESSONS[0]}.html">${w.begin}</a><a class="button primary" data-resume href="${LESSONS[0]}.html" hidden><span>${w.resume}</span><span></span></a><a class="button plain" href="#route">${w.routeLink}</a></p>
<div class="prose"><p>${w.introduction}</p></div>
<p class="key-name">${w.colours}</p><ul class="key">${key.join('')}</ul></div></div>
<noscript><p>${w.noScript}</p></noscript>
<form id="search" role="search"><input type="search" aria-label="${w.searchLink}" placeholder="${w.search}" autocomplete="off" autocapitalize="off" enterkeyhint="search"><p class="muted" role="status"></p><ol></ol></form>
<section id="contents"><h2>${w.contents}</h2>${contents(course, language, (lesson) => entry(lesson))}</section>
${route(course, language)}
<section id="take"><h2>${w.take}</h2>${handout(course, language)}
<div class="take hosted-only"><a href="../likelihood-lab.html" download>${w.download}</a><span id="kept" hidden>${w.kept}</span>
<p id="no-download" role="alert" hidden>${w.noDownload}</p><p id="in-app" hidden>${w.inApp}</p></div></section></div>`;
  return {
    name: 'index',
    language,
    title: w.title,
    description: w.description,
    body: framed(course, language, 'index', main),
    figures: [],
    chunks: ['basic-core', 'cover'],
  };
}
