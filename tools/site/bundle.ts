import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { root } from '../shell.ts';
import type { Face } from './fonts.ts';
import { formulaModule } from './tex.ts';

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    target: 'es2022',
    logLevel: 'warning',
    ...options,
  });
  return outputFiles?.[0]?.text ?? '';
}

/** Temml's style sheet asks for a whole maths font. A subset is shipped in its place. */
const withoutTemmlFont: Plugin = {
  name: 'without-temml-font',
  setup({ onLoad }) {
    onLoad({ filter: /Temml-STIX2\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/@font-face\s*\{[^}]*\}/, ''),
      loader: 'css',
    }));
  },
};

export const bundleStyles = (entry: string): Promise<string> =>
  bundle(entry, { plugins: [withoutTemmlFont], charset: 'utf8' });

/** The loaders that web/modules.d.ts gives types to. */
function loaders(faces: Face[]): Plugin {
  return {
    name: 'likelihood-lab',
    setup({ onLoad, onResolve }) {
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundleStyles(path), loader: 'text' }));
      // Zipped first, since base64 would spoil it for a server's gzip, and the offline file has none.
      onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: gzipSync(readFileSync(path), { level: 9 }),
        loader: 'binary',
      }));
      onResolve({ filter: /^virtual:digits$/ }, () => ({ path: './digits.js', external: true }));
      onLoad({ filter: /\.tex$/ }, ({ path }) => ({ contents: formulaModule(readFileSync(path, 'utf8')) }));
      onResolve({ filter: /^virtual:fonts/ }, ({ path }) => ({ path, namespace: 'fonts' }));
      onLoad({ filter: /\d$/, namespace: 'fonts' }, ({ path }) => ({
        contents: faces[Number(path.split('/')[1])]?.bytes ?? '',
        loader: 'binary',
      }));
      onLoad({ filter: /fonts$/, namespace: 'fonts' }, () => {
        const imports = faces.map((_, i) => `import bytes${i} from 'virtual:fonts/${i}';`);
        const entries = faces.map(
          ({ family, descriptors }, i) => `{ ...${JSON.stringify({ family, descriptors })}, bytes: bytes${i} }`,
        );
        return { contents: `${imports.join('')} export default [${entries.join()}];` };
      });
    },
  };
}

/** A classic script unless the options say otherwise, since file:// refuses modules. The WASM is inside it. */
export const bundleScript = (entry: string, options: BuildOptions = {}, faces: Face[] = []): Promise<string> =>
  bundle(entry, { format: 'iife', plugins: [loaders(faces)], ...options });

/** A host page in EUC-KR would misread a UTF-8 script, and esbuild leaves templates and patterns unescaped. */
export const asAscii = (script: string): string =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
