import type { Lab } from '../../../web/engine/index.ts';
import { LESSONS } from '../../../web/lessons/contents.ts';
import { LANGUAGES } from '../../../web/text/language.ts';
import { readLesson, storyboardOf } from '../lessons.ts';
import { stillsOf } from '../stills.ts';
import { coverPage } from './cover.ts';
import type { Course, Page } from './frame.ts';
import { lessonPage } from './lesson.ts';

export async function allPages(lab: Lab): Promise<Page[]> {
  const openings = (await Promise.all(LESSONS.map(storyboardOf))).flatMap((each) => each?.steps[0] ?? []);
  const stills = await stillsOf(lab, openings, LANGUAGES);
  const pages = LANGUAGES.map(async (language) => {
    const lessons = await Promise.all(LESSONS.map((id) => readLesson(lab, id, language)));
    const course: Course = Object.fromEntries(lessons.map((lesson) => [lesson.id, lesson]));
    const stillOf = ({ steps: [first] }: Course[string]) => first && stills.get(first.step)?.[language];
    return [coverPage(course, language), ...lessons.map((lesson) => lessonPage(course, lesson, stillOf(lesson)))];
  });
  return (await Promise.all(pages)).flat();
}
