// The chunks that are fetched on demand, and the scripts that fetch them.
import { gzipSync } from 'node:zlib';
import { type MinifyOptions, minify } from 'terser';
import { formulaChunk, formulaFamily } from '../../web/element/formula-font.ts';
import { CORES, type CoreName, entryOf } from '../../web/engine/cores.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { LESSONS } from '../../web/lessons/contents.ts';
import { toBase85 } from '../../web/loader/base85.ts';
import { filesIn } from '../shell.ts';
import { bundleScript } from './bundle.ts';
import { derivationText } from './derivations.ts';
import { source, write } from './files.ts';
import { codeFace, type Face, hangulFaces, latinFaces, mathFaces } from './fonts.ts';
import { hasSteps } from './lessons.ts';
import { filesOf, splitModules } from './modules.ts';

const SQUEEZING: MinifyOptions = {
  ecma: 2020,
  compress: { passes: 2, unsafe_arrows: true },
  format: { ascii_only: true },
};
const FIGURES = Object.keys(catalogue);
/** A file that this share of the figures use comes with the element. */
const COMMON = 0.8;

/** The chunks that have words of their own. */
const WORDED: Record<string, string> = {
  ...Object.fromEntries(FIGURES.map((id) => [id, `web/figures/${id}/index.ts`])),
  share: 'web/share/dialog.ts',
  derivations: 'web/site/derivation/index.ts',
};

const cores = (entry: (core: CoreName) => string): Record<string, string> =>
  Object.fromEntries(CORES.map((core) => [`${core}-core`, entry(core)]));

const CHUNKS = {
  ...WORDED,
  embed: 'web/package/embed.ts',
  ...cores(entryOf),
  ...Object.fromEntries(FIGURES.map((id) => [`${id}-wordings`, `wordings:${id}`])),
  'fit-worker': 'web/figures/fit/worker.ts',
  tables: 'web/data-import/table/index.ts',
  mnist: 'web/data/mnist.ts',
  alice: 'web/data/alice.ts',
  korean: 'web/data/korean.ts',
  decoding: 'web/text/decode.ts',
  prose: 'web/prose/index.ts',
  gif: 'web/share/pictures/encoder.ts',
};

/** It comes inside the chunk `derivations`, and not as one of its own. */
const DERIVATION_FONT = 'derivation-font';

const COURSE_CHUNKS = { checks: 'web/site/lesson/checks.ts', cover: 'web/site/cover/start.ts' };
const STORYBOARDS = Object.fromEntries(
  LESSONS.filter(hasSteps).map((id) => [`${id}-steps`, `web/lessons/${id}/steps.ts`]),
);
/** These have no words, and only the course fetches them. */
const LONE_CHUNKS = { popover: 'web/site/shell/popover.ts', ...STORYBOARDS };

/** For each chunk that has words, all that it can show. Every character of that is somewhere in its code. */
export async function chunkTexts(): Promise<Record<string, string>> {
  const textOf = (entry: string): Promise<string> =>
    bundleScript(entry, { format: 'esm', charset: 'utf8', packages: 'external' });
  const frame = await textOf('web/element/words.ts');
  // The fit figure shows the table reader's messages too. Its bundle would bring every syllable of CP949.
  const reader = filesIn('web/data-import/table', /\.ts$/)
    .map(source)
    .join('')
    .replace(/\p{ASCII}/gu, '');
  const texts = Object.entries(WORDED).map(async ([name, entry]) => [
    name,
    frame + (await textOf(entry)) + (name === 'fit' ? reader : ''),
  ]);
  return {
    ...Object.fromEntries(await Promise.all(texts)),
    cover: source('web/site/cover/words.ts'),
    wordings: FIGURES.map(derivationText).join(''),
  };
}

/**
 * The font of each figure's formulas, that of the derivations, and the fonts of Share's pictures. The last two are
 * given a figure's index, and the derivations come after the figures.
 */
const fontChunks = async (
  latin: Face[],
  math: (index: number) => Face,
  hangul: (index: number) => Face[],
): Promise<Record<string, Face[]>> => ({
  'latin-fonts': latin,
  'code-font': [await codeFace()],
  [DERIVATION_FONT]: [{ ...math(FIGURES.length), family: formulaFamily('derivations') }],
  ...Object.fromEntries(FIGURES.map((id, i) => [formulaChunk(id), [{ ...math(i), family: formulaFamily(id) }]])),
  ...Object.fromEntries(FIGURES.map((id, i) => [`${id}-hangul`, hangul(i)])),
});

const boot = (file: string, values: Record<string, string>): Promise<string> =>
  bundleScript(`web/loader/${file}.ts`, {
    define: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)])),
  });

/** The element, and what nearly every figure uses, so that a page of several fetches that once. */
async function baseFiles(): Promise<string[]> {
  const [element = [], ...figures] = await filesOf([CHUNKS.embed, ...FIGURES.map((id) => WORDED[id] as string)]);
  const common = figures
    .flat()
    .filter((file) => figures.filter((each) => each.includes(file)).length >= COMMON * figures.length);
  return [...new Set([...element, ...common, 'web/loader/base64.ts'])].filter((file) => file !== CHUNKS.embed);
}

/** Writes the chunks, and the three scripts that share them: the element's two, and the hosted course's. Gives the build's name. */
export async function buildChunks(texts: Record<string, string>, { draft = false } = {}): Promise<string> {
  const derived = FIGURES.map(derivationText);
  const ofFigures = FIGURES.map((id, i) => `${texts[id]}${derived[i]}`);
  const math = await mathFaces([
    ...FIGURES.map((id) => ({ text: texts[id] ?? '', onlyNumbers: catalogue[id]?.onlyNumbers ?? false })),
    { text: derived.join(''), onlyNumbers: true },
  ]);
  const hangul = await hangulFaces(ofFigures);
  const fonts = await fontChunks(
    await latinFaces(ofFigures.join('')),
    (i) => math[i] as Face,
    (i) => hangul[i] ?? [],
  );
  const entries = { ...CHUNKS, ...COURSE_CHUNKS, ...LONE_CHUNKS, course: 'web/site/shell/hosted.ts' };
  const { build, closure, pack } = await splitModules(entries, fonts, {
    files: draft ? [] : await baseFiles(),
    users: [...Object.keys({ ...WORDED, ...COURSE_CHUNKS, ...STORYBOARDS }), 'prose', 'embed', 'course'],
  });
  const base = closure(['embed']);
  const fetched = Object.keys({ ...CHUNKS, ...fonts }).filter((name) => name !== 'embed' && name !== DERIVATION_FONT);
  // Terser is slow, but finds 3% that esbuild leaves, in the files that an embed or a lesson waits for.
  const squeezed = async (ids: string[]): Promise<string | undefined> =>
    draft ? pack(ids) : (await minify(pack(ids), SQUEEZING)).code;
  for (const name of fetched) {
    const ids = closure([name]).filter((id) => !base.includes(id));
    write(`parts/${name}.js`, catalogue[name] && !catalogue[name].core ? `${await squeezed(ids)}` : pack(ids));
  }
  write('embed.js', `${await squeezed(base)}\n${await boot('boot', { BUILD: build, ENTRY: 'embed' })}`);
  const course = closure(['course', 'embed']);
  write('course.js', `${await squeezed(course)}\n${await boot('boot', { BUILD: build, ENTRY: 'course' })}`);
  for (const name of Object.keys({ ...COURSE_CHUNKS, ...LONE_CHUNKS }))
    write(`parts/${name}.js`, pack(closure([name]).filter((id) => !course.includes(id))));

  // A bundler can follow an import, but not a script's address. A site's server imports this too, and has no page.
  const imports = fetched.map((name) => `"${name}":()=>import("./parts/${name}.js")`);
  const link = await bundleScript('web/loader/link.ts', { format: 'esm', minify: false });
  write(
    'element.js',
    `${pack(base)}${link}const chunks={${imports}};\nif(globalThis.document)link("${build}","embed",(name)=>chunks[name]());\n`,
  );
  write('element.d.ts', source('web/element/public.d.ts'));
  return build;
}

/** A script with every chunk in it. One set of fonts serves them all. */
export async function offlineScript(latin: Face[], hangul: Face[]): Promise<string> {
  const fonts = await fontChunks(
    latin,
    () => latin.find(({ family }) => family.endsWith('Math')) as Face,
    () => hangul,
  );
  const entries = {
    ...CHUNKS,
    ...COURSE_CHUNKS,
    ...LONE_CHUNKS,
    // The basic one keeps a pasted snippet light.
    ...cores((core) => entryOf(core === 'basic' ? core : 'whole')),
    course: 'web/site/offline/one-file.ts',
  };
  const { build, closure, pack } = await splitModules(entries, fonts);
  const first = closure(['course', ...Object.keys(fonts)]);
  const rest = closure(Object.keys(entries)).filter((id) => !first.includes(id));
  const ZIPPED = toBase85(gzipSync(pack(rest), { level: 9 }));
  return pack(first) + (await boot('boot-offline', { BUILD: build, ENTRY: 'course', ZIPPED }));
}
