// The picture that a lesson shows before any script has run.
import { build, type Plugin } from 'esbuild';
import { JSDOM } from 'jsdom';
import type { Lab } from '../../web/engine/index.ts';
import { catalogue, type Listing } from '../../web/figures/catalogue.ts';
import { partsOf, type Step, sceneOf } from '../../web/lessons/storyboard.ts';
import type { Sitter } from '../../web/site/lesson/still.ts';
import type { Language } from '../../web/text/language.ts';
import { root } from '../shell.ts';
import { BASE_OPTIONS, loaders } from './bundle.ts';

/** About what a phone's stage and a desktop's leave for the panels. */
const SIZES = { narrow: { width: 346, room: 250 }, wide: { width: 620, room: 380 } };

const chunks: Plugin = {
  name: 'chunks',
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^virtual:chunks$/ }, ({ path }) => ({ path, namespace: 'chunks' }));
    onLoad({ filter: /./, namespace: 'chunks' }, () => ({
      contents: `export const build = '', home = undefined, script = undefined, load = () => import('./web/data/mnist.ts');`,
      resolveDir: root,
    }));
  },
};

type Draw = (lab: Lab, figure: string, sitter: Sitter) => Promise<string>;

/** The figures' code runs here, as the core does, and is only handed a document. */
async function studio(figures: string[]): Promise<{ draw: Draw; close(): void }> {
  const imports = figures.map((id, i) => `import figure${i} from './web/figures/${id}/index.ts';`);
  const contents = `import { stillOf } from './web/site/lesson/still.ts'; ${imports.join('')}
    const figures = { ${figures.map((id, i) => `'${id}': figure${i}`)} };
    export const draw = (lab, id, sitter) => stillOf(lab, figures[id], sitter);`;
  const { outputFiles } = await build({
    ...BASE_OPTIONS,
    external: [],
    minify: false,
    stdin: { contents, resolveDir: root },
    globalName: 'studio',
    plugins: [chunks, loaders],
  });
  const { window } = new JSDOM('', { pretendToBeVisual: true, url: 'https://example.org/' });
  class Unwatched {
    observe(): void {}
    disconnect(): void {}
  }
  const borrowed = [
    'document',
    'navigator',
    'HTMLElement',
    'Element',
    'Document',
    'Event',
    'customElements',
    'AbortController',
    'EventTarget',
  ];
  const bound = ['requestAnimationFrame', 'addEventListener'];
  const globals = {
    ...Object.fromEntries(borrowed.map((name) => [name, window[name]])),
    ...Object.fromEntries(bound.map((name) => [name, window[name].bind(window)])),
    IntersectionObserver: Unwatched,
    reportError: console.error,
  };
  const run = new Function(...Object.keys(globals), `${outputFiles[0]?.text}; return studio.draw;`);
  return { draw: run(...Object.values(globals)), close: () => window.close() };
}

export async function stillsOf(lab: Lab, steps: Step[], languages: readonly Language[]) {
  const { draw, close } = await studio([...new Set(steps.map(({ figure }) => figure))]);
  const stills = new Map<Step, Partial<Record<Language, string>>>();
  try {
    for (const step of steps) {
      const state = sceneOf((catalogue[step.figure] as Listing).declaration, step, false);
      for (const language of languages) {
        let html = '';
        for (const [name, size] of Object.entries(SIZES)) {
          const parts = partsOf(step, false, name === 'wide');
          html += `<div class="${name}">${await draw(lab, step.figure, { state, parts, language, ...size })}</div>`;
        }
        stills.set(step, { ...stills.get(step), [language]: html });
      }
    }
  } finally {
    close();
  }
  return stills;
}
