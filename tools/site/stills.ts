// The picture that a lesson shows before any script has run.
import { build, type Plugin } from 'esbuild';
import { JSDOM } from 'jsdom';
import type { Lab } from '../../web/engine/index.ts';
import type { Sitter } from '../../web/site/lesson/still.ts';
import type { AnyState } from '../../web/state/declaration.ts';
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
      contents: `export const build = '', home = undefined, fetched = undefined, load = (name) => import('./web/data/' + name + '.ts');`,
      resolveDir: root,
    }));
  },
};

export interface Studio {
  /** A figure's picture at both sizes. `entry` is the module that exports it. */
  draw(entry: string, state: AnyState, language: Language, parts: (isRoomy: boolean) => string[]): Promise<string>;
  close(): void;
}

/** The figures' code runs here, as the core does, and is only handed a document. */
export async function studioFor(lab: Lab, entries: string[]): Promise<Studio> {
  const imports = entries.map((entry, i) => `import figure${i} from './${entry}';`);
  const contents = `import { stillOf } from './web/site/lesson/still.ts'; ${imports.join('')}
    const figures = { ${entries.map((entry, i) => `'${entry}': figure${i}`)} };
    export const draw = (lab, entry, sitter) => stillOf(lab, figures[entry], sitter);`;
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
  const drawOne: (lab: Lab, entry: string, sitter: Sitter) => Promise<string> = run(...Object.values(globals));
  return {
    async draw(entry, state, language, parts) {
      const sizes = Object.entries(SIZES).map(async ([name, size]) => {
        const sitter = { state, parts: parts(name === 'wide'), language, ...size };
        return `<div class="${name}">${await drawOne(lab, entry, sitter)}</div>`;
      });
      return (await Promise.all(sizes)).join('');
    },
    close: () => window.close(),
  };
}
