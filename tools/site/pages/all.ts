import type { Lab } from '../../../web/engine/index.ts';
import { catalogue, type Listing } from '../../../web/figures/catalogue.ts';
import { LESSONS } from '../../../web/lessons/contents.ts';
import { partsOf, type Step, sceneOf } from '../../../web/lessons/storyboard.ts';
import { OPENING } from '../../../web/site/cover/bell-game.ts';
import { LANGUAGES, type Language } from '../../../web/text/language.ts';
import { readLesson } from '../lessons.ts';
import { type Studio, studioFor } from '../stills.ts';
import { coverPage } from './cover.ts';
import type { Course, Page } from './frame.ts';
import { lessonPage } from './lesson.ts';

const GAME = 'web/site/cover/bell-game.ts';
const entryOf = (figure: string): string => `web/figures/${figure}/index.ts`;

function stillOf(studio: Studio, step: Step, language: Language): Promise<string> {
  const state = sceneOf((catalogue[step.figure] as Listing).declaration, step, false);
  return studio.draw(entryOf(step.figure), state, language, (isRoomy) => partsOf(step, false, isRoomy));
}

export async function allPages(lab: Lab): Promise<Page[]> {
  const studio = await studioFor(lab, [GAME, ...Object.keys(catalogue).map(entryOf)]);
  const pages: Page[] = [];
  try {
    for (const language of LANGUAGES) {
      const lessons = await Promise.all(LESSONS.map((id) => readLesson(lab, id, language)));
      const course: Course = Object.fromEntries(lessons.map((lesson) => [lesson.id, lesson]));
      pages.push(coverPage(course, language, await studio.draw(GAME, { ...OPENING }, language, () => [])));
      for (const lesson of lessons) {
        const [first] = lesson.steps;
        pages.push(lessonPage(course, lesson, first && (await stillOf(studio, first.step, language))));
      }
    }
  } finally {
    studio.close();
  }
  return pages;
}
