// The tarball, installed in a folder of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../tools/shell.ts';

const scratch = mkdtempSync(join(tmpdir(), 'likelihood-lab-'));
after(() => rmSync(scratch, { recursive: true }));
const [copy, app] = [join(scratch, 'copy'), join(scratch, 'app')];
const inApp = (command, ...args) => execFileSync(command, args, { cwd: app, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(app, name), text);

// Packing the checkout itself would rebuild dist/ under the other tests, so a copy is packed, without that step.
cpSync(join(root, 'dist'), join(copy, 'dist'), { recursive: true });
writeFileSync(
  join(copy, 'package.json'),
  JSON.stringify({ ...JSON.parse(readFileSync(join(root, 'package.json'))), scripts: {} }),
);
mkdirSync(app);
write('package.json', '{ "type": "module" }');
inApp('npm', 'install', '--offline', '--no-audit', '--silent', inApp('npm', 'pack', '--silent', copy).trim());

test('the API runs in Node', () => {
  write(
    'fit.js',
    "import { load } from 'likelihood-lab'; console.log((await load()).fit('normal', [17, 20, 23]).params.mu);",
  );
  assert.match(inApp(process.execPath, 'fit.js'), /20/);
});

test("the types know each family's parameters, and the element", () => {
  write(
    'use.ts',
    `import { type Code, LabError, load } from 'likelihood-lab';
    import 'likelihood-lab/element';
    const lab = await load();
    const sigma: number = lab.fit('normal', [1, 2]).params.sigma;
    const faces: number[] = lab.fit('categorical', new Uint8Array(2)).params.p;
    const scale: number = lab.fitLinear([1], [2], { noise: 'laplace' }).params.scale;
    const ready: Promise<void> = document.createElement('likelihood-lab').ready;
    const codeOf = (error: unknown): Code | false => error instanceof LabError && error.code;
    const label: number | undefined = lab.classifier().review(new Uint8Array(), new Uint8Array()).mistakes[0]?.label;
    // @ts-expect-error a misspelt option
    lab.describe([1], { weight: [1] });
    // @ts-expect-error a normal needs sigma
    lab.logPdf('normal', { mu: 0 }, 1);
    // @ts-expect-error there is no such family
    lab.fit('gauss', []);`,
  );
  assert.equal(inApp('tsc', '--strict', '--noEmit', '--module', 'nodenext', 'use.ts'), '');
});

test('a bundler takes the element, and leaves the digits in a chunk of their own', async () => {
  write('page.js', "import 'likelihood-lab/element';");
  const options = {
    absWorkingDir: app,
    entryPoints: ['page.js'],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
  };
  const { outputFiles } = await build(options);
  const holding = (text) => outputFiles.filter((file) => file.text.includes(text)).map(({ path }) => path);
  assert.deepEqual(holding('"./embed.js": ['), [join(app, 'out', 'page.js')]);
  assert.match(holding('"./mnist.js": [').join(), /out.mnist-\w+\.js$/);
});

test('its command serves the course on loopback', async (context) => {
  const server = spawn(join(app, 'node_modules/.bin/likelihood-lab'), { env: { ...process.env, PORT: '0' } });
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(address)).text(), /href="en\/coin\.html"/);
  assert.match(await (await fetch(`${address}en/coin.html`)).text(), /<likelihood-lab figure="coin"/);
});
