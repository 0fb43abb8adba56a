import { load } from 'virtual:chunks';
import { inLanguage, type Storyboard } from '../../lessons/storyboard.ts';
import { pickLanguage } from '../../text/language.ts';

/** In the page's language. */
export async function loadStoryboard(lesson: string): Promise<Storyboard> {
  const { storyboard } = await load<{ storyboard: Storyboard }>(`${lesson}-steps`);
  return inLanguage(storyboard, pickLanguage(document.documentElement.lang));
}
