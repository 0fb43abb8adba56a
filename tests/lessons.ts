import { storyboardOf } from '../tools/site/lessons.ts';
import { LESSONS } from '../web/lessons/contents.ts';

/** Every lesson, unless the LESSONS setting lists some. */
export const CHOSEN = process.env.LESSONS?.split(',') ?? LESSONS;

/** Those of them that have steps, each with its storyboard. */
export const STEPPED = (await Promise.all(CHOSEN.map(async (id) => [id, await storyboardOf(id, 'en')]))).filter(
  ([, storyboard]) => storyboard,
);
