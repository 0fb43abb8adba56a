// Some lessons on paper, each step beside its own picture. print.css has the look.
import type { LikelihoodLab } from '../../element/likelihood-lab.ts';
import { partsOf, type Step, sceneOf } from '../../lessons/storyboard.ts';
import { loadStoryboard } from '../lesson/load-storyboard.ts';
import { declarationOf } from '../lesson/stage.ts';

/** The scene that the step's text ends on, with nothing to press. */
function figureFor(step: Step): LikelihoodLab {
  const figure = document.createElement('likelihood-lab');
  const attributes = {
    figure: step.figure,
    layout: step.show ? 'compact' : 'full',
    show: partsOf(step, true, false).join(' '),
    controls: 'none',
    theme: 'light',
  };
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  figure.state = sceneOf(declarationOf(step), step, true);
  return figure;
}

async function drawn(figure: LikelihoodLab): Promise<void> {
  await figure.ready;
  // The digits would otherwise wait to be scrolled to.
  figure.dispatchEvent(new Event('draw-unseen'));
  do await new Promise(requestAnimationFrame);
  while (figure.summary?.busy);
}

/** Adds a page's article to `handout`, and resolves once its figures are drawn. */
export async function addToHandout(handout: HTMLElement, body: string): Promise<void> {
  const page = new DOMParser().parseFromString(body, 'text/html');
  const article = page.querySelector('article') as HTMLElement;
  for (const idle of article.querySelectorAll('.stage, lesson-checks, .announcer, noscript')) idle.remove();
  const sections = [...article.querySelectorAll('[data-step]')];
  const storyboard = sections.length > 0 ? await loadStoryboard(article.id) : undefined;
  handout.append(article);
  const figures = (storyboard?.steps ?? []).map(figureFor);
  // One at a time, since several networks that train at once would fill every frame.
  for (const [i, figure] of figures.entries()) {
    sections[i]?.prepend(figure);
    await drawn(figure);
  }
  // No coin may be caught in the air.
  await new Promise(requestAnimationFrame);
  for (const animation of figures.flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? [])) animation.finish();
}
