// What makes the hosted course installable: its manifest, its icons and its service worker.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../web/text/language.ts';
import { root } from '../shell.ts';
import { bundleScript } from './bundle.ts';
import { dist, write } from './files.ts';
import type { Page } from './pages/frame.ts';

const COPIED = ['manifest.json', 'icon-192.png', 'icon-512.png'];

export const installLinks = (home: string): string =>
  `<link rel="manifest" href="${home}manifest.json"><link rel="apple-touch-icon" href="${home}icon-192.png">`;

const hashOf = (content: Buffer | string) => createHash('sha256').update(content);
const built = (address: string): Buffer => readFileSync(join(dist, address.replace(/\?.*/, '')));

/** An address that changes with the file, so that no cache can pair a page with another release's script. */
export const versioned = (name: string): string => `${name}?${hashOf(built(name)).digest('hex').slice(0, 12)}`;

export async function buildInstall(build: string, pages: Page[]): Promise<void> {
  for (const name of COPIED) copyFileSync(join(root, 'web', 'site', 'offline', name), join(dist, name));
  const chunks = readdirSync(join(dist, 'parts')).map((name) => `parts/${name}?${build}`);
  const addresses = [
    ...pages.map(({ language, name }) => `${language}/${name}.html`),
    'index.html',
    'figure.html',
    'embed.js',
    ...COPIED,
    ...['course.js', 'fonts.css', 'pages.json', ...LANGUAGES.map((language) => `${language}/course.css`)].map(
      versioned,
    ),
    ...chunks,
  ];
  const hashes = addresses.map((address) => [address, `sha256-${hashOf(built(address)).digest('base64')}`] as const);
  // Some hosts add to the pages that they serve, so those are taken on trust.
  const files = hashes.map(([address, hash]) => [address, address.endsWith('.html') ? '' : hash]);
  const define = {
    FILES: JSON.stringify(Object.fromEntries(files)),
    RELEASE: JSON.stringify(hashOf(hashes.join()).digest('hex').slice(0, 12)),
  };
  write('service-worker.js', await bundleScript('web/site/offline/service-worker.ts', { define }));
}
