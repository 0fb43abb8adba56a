// `npm run dev`, in a copy of the sources, with the cores that are already compiled.
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/shell.ts';
import { expect, test } from './fixtures.ts';

// A draft has no service worker.
test.use({ tolerated: /404/ });

test('a saved lesson or view shows by itself, and so does an error until it is mended', async ({ page }, info) => {
  test.slow();
  const copy = info.outputPath('copy');
  for (const name of ['web', 'tools', 'package.json', 'tsconfig.json', 'LICENSE', 'NOTICE.md']) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
  const start = "import('./tools/dev/watch.ts').then(({ develop }) => develop(async () => {}))";
  const dev = spawn(process.execPath, ['--import', 'tsx', '-e', start], {
    cwd: copy,
    env: { ...process.env, PORT: '0' },
  });
  let said = '';
  dev.stdout.on('data', (text) => {
    said += text;
  });
  const patiently = expect.configure({ timeout: 100_000 });
  const edit = (path, change) => writeFileSync(join(copy, path), change(readFileSync(join(copy, path), 'utf8')));
  try {
    await patiently.poll(() => said).toContain('http://');
    const [home] = said.match(/http:\S+/);
    await page.goto(`${home}en/coin.html`);
    edit('web/lessons/coin/en.md', (text) => text.replace(/^# .+/, '# A saved title'));
    await patiently(page.locator('#coin h1')).toContainText('A saved title');

    await page.goto(`${home}figure.html#figure=coin`);
    edit('web/figures/coin/view.ts', (text) => `${text}const broken = ;`);
    await patiently(page.locator('pre[role=alert]')).toContainText('web/figures/coin/view.ts');
    edit('web/figures/coin/view.ts', (text) => text.replace('const broken = ;', "document.body.id = 'mended';"));
    await patiently(page.locator('#mended .sentence')).toBeVisible();
    await expect(page.locator('pre[role=alert]')).toHaveCount(0);
  } finally {
    dev.kill();
  }
});
