import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type OnLoadResult, type Plugin } from 'esbuild';
import { ESBUILD_TARGETS } from '../compat/oldest.ts';
import { root } from '../shell.ts';
import { derivationsModule, wordingsModule } from './derivations.ts';
import { exerciseTexts } from './exercises.ts';
import { notices } from './files.ts';
import { bundleStyles } from './styles.ts';
import { formulaModule } from './tex.ts';

export const BASE_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  minify: true,
  target: ESBUILD_TARGETS,
  supported: {
    // So that browsers from 2021 can parse the element, and hear from it that they are too old.
    'class-static-blocks': false,
    // They all have \p{…}. esbuild counts it only with the latest Unicode's scripts.
    'regexp-unicode-property-escapes': true,
  },
  // esbuild would put off such a pattern's failure until it ran.
  logOverride: { 'unsupported-regexp': 'error' },
  logLevel: 'warning',
  external: ['virtual:chunks'],
} satisfies BuildOptions;

/** Many bundles take the same sheets. */
const sheets = new Map<string, Promise<string>>();
function sheet(path: string): Promise<string> {
  const text = sheets.get(path) ?? bundleStyles(path, { forFigures: true });
  sheets.set(path, text);
  return text;
}

/** esbuild's own decoder shares a module with its helpers for CommonJS, which an embed would then have to fetch. */
export const bytesModule = (bytes: Uint8Array): OnLoadResult => ({
  contents: `import { fromBase64 } from './web/loader/base64.ts';
    export default /* @__PURE__ */ fromBase64("${Buffer.from(bytes).toString('base64')}");`,
  resolveDir: root,
});

/** The loaders that web/modules.d.ts gives types to. */
export const loaders: Plugin = {
  name: 'likelihood-lab',
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^virtual:(notices|exercises|derivations)$/ }, ({ path }) => ({ path, namespace: 'made' }));
    onLoad({ filter: /exercises/, namespace: 'made' }, () => ({
      contents: JSON.stringify(exerciseTexts()),
      loader: 'json',
    }));
    onLoad({ filter: /derivations/, namespace: 'made' }, () => ({ contents: derivationsModule() }));
    onResolve({ filter: /^wordings:/ }, ({ path }) => ({
      path: path.slice('wordings:'.length),
      namespace: 'wordings',
    }));
    onLoad({ filter: /./, namespace: 'wordings' }, ({ path }) => ({ contents: wordingsModule(path) }));
    onLoad({ filter: /notices/, namespace: 'made' }, () => ({ contents: notices(), loader: 'text' }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await sheet(path), loader: 'text' }));
    // Zipped first, since base64 would spoil it for a server's gzip, and the offline file has none.
    onLoad({ filter: /\.wasm$/ }, ({ path }) => bytesModule(gzipSync(readFileSync(path), { level: 9 })));
    onLoad({ filter: /\.gz$/ }, ({ path }) => bytesModule(readFileSync(path)));
    onLoad({ filter: /\.tex$/ }, ({ path }) => ({ contents: formulaModule(path) }));
  },
};

/** A classic script unless the options say otherwise, since file:// refuses modules. */
export async function bundleScript(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...BASE_OPTIONS,
    entryPoints: [entry],
    format: 'iife',
    plugins: [loaders],
    ...options,
  });
  return outputFiles?.[0]?.text ?? '';
}
