// Prints ratios from one run, and fails if a target is missed.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { median } from 'd3-array';
import sirv from 'sirv';
import { root } from '../../tools/shell.ts';
import { alice } from '../texts.ts';
import { measureDragging } from './dragging.ts';
import { measureFitting } from './fitting.ts';
import { compareLanguage, measureCompression } from './language.ts';
import { timePage } from './page.ts';
import { measureSharing } from './sharing.ts';
import { compareTraining } from './training.ts';

const TARGET = { ratio: 20, accuracy: 0.97, withDecay: 0.9, bits: 2.3, growth: 20 };
const FILES = ['train-images-idx3', 'train-labels-idx1', 't10k-images-idx3', 't10k-labels-idx1'];
const PAGE = `<script src="/peers/@tensorflow/tfjs/dist/tf.min.js"></script>
<script src="/peers/@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js"></script>
<script>__name = (f) => f; // tsx's helper, which page.evaluate does not bring along</script>`;

const { values, positionals } = parseArgs({
  options: {
    mnist: { type: 'string', default: '../shared/outside/mnist' },
    figure: { type: 'string' },
    against: { type: 'string' },
    call: { type: 'string' },
  },
  allowPositionals: true,
});
const wanted = (name) => positionals.length === 0 || positionals.includes(name);
const paths = (wanted('training') ? FILES : []).map((name) => resolve(values.mnist, `${name}-ubyte.gz`));
const missing = paths.find((path) => !existsSync(path));
if (missing) {
  console.error(`${missing} is missing. Name the folder of MNIST's four .gz files: npm run bench -- --mnist FOLDER`);
  process.exit(1);
}
const mnist = paths.map((path, i) => gunzipSync(readFileSync(path)).subarray(i % 2 === 0 ? 16 : 8));

const folders = {
  dist: sirv(join(root, 'dist')),
  ...(values.against && { other: sirv(resolve(values.against)) }),
  peers: sirv(join(root, 'tests/benchmarks/node_modules'), { dev: true }),
};
const server = createServer((request, response) => {
  const [, first, ...rest] = request.url.split('/');
  request.url = `/${rest.join('/')}`;
  if (first in folders) folders[first](request, response);
  else response.writeHead(200, { 'content-type': 'text/html' }).end(first === 'mnist' ? mnist[rest[0]] : PAGE);
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/`);
console.log(`Chromium ${browser.version()} on ${cpus()[0].model}`);

async function training() {
  const rows = await page.evaluate(compareTraining, { epochs: 5, batchSize: 64, learningRate: 0.2, decay: 0.002 });
  console.table(
    rows.map(({ epoch, ours, peer, accuracy, peerAccuracy }) => ({
      epoch,
      'images/s': Math.round(ours),
      'TensorFlow.js images/s': Math.round(peer),
      ratio: Number((ours / peer).toFixed(1)),
      accuracy,
      'TensorFlow.js accuracy': peerAccuracy,
    })),
  );
  const ratio = median(rows, ({ ours, peer }) => ours / peer);
  const reached = rows.find(({ accuracy }) => accuracy >= TARGET.accuracy);
  console.log(`Median ratio: ${ratio.toFixed(1)} (target: at least ${TARGET.ratio})`);
  console.log(`97% test accuracy: ${reached ? `after epoch ${reached.epoch}` : 'not reached'} (target: within 5)`);
  const kept = median(rows, ({ ours, withDecay }) => withDecay / ours);
  console.log(`With weight decay: ${kept.toFixed(2)} times that speed (target: at least ${TARGET.withDecay})`);
  return ratio >= TARGET.ratio && reached && kept >= TARGET.withDecay;
}

async function language() {
  const { rates, bits } = await page.evaluate(compareLanguage, { text: alice, rounds: 7 });
  console.log('Letters a second, here and in each form in TensorFlow.js:');
  console.table(rates);
  const ratio = median(rates, ({ ours, oneHot, embedding }) => ours / Math.max(oneHot, embedding));
  console.log(`Median ratio to the faster form: ${ratio.toFixed(1)} (target: at least ${TARGET.ratio})`);
  console.log(`Held-out bits a letter: ${bits.toFixed(3)} (target: at most ${TARGET.bits})`);
  return ratio >= TARGET.ratio && bits <= TARGET.bits;
}

async function compression() {
  const [small, large] = await page.evaluate(measureCompression, alice);
  console.table([small, large]);
  const growth = Math.max(large.compress / small.compress, large.decompress / small.decompress);
  console.log(`Ten times the bytes take ${growth.toFixed(1)} times as long (target: at most ${TARGET.growth})`);
  return growth <= TARGET.growth;
}

async function fitting() {
  const rows = await page.evaluate(measureFitting);
  console.table(
    rows.map(({ what, ratio, least, most, ms }) => ({
      what,
      ratio: Number(ratio.toFixed(2)),
      target: least ? `at least ${least}` : most ? `at most ${most}` : '',
      ms: Number(ms.toPrecision(3)),
    })),
  );
  return rows.every(({ ratio, least = 0, most = Infinity }) => ratio >= least && ratio <= most);
}

/** It only reports, since a frame rate depends too much on the machine to be a target. */
async function dragging() {
  const courses = [];
  for (const build of values.against ? ['dist', 'other'] : ['dist']) {
    const course = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' });
    await course.addInitScript('__name = (f) => f');
    courses.push({ page: course, home: new URL(`/${build}/`, page.url()).href });
  }
  const rows = [];
  for await (const { rates, ...row } of measureDragging(courses, values.figure)) {
    const [ours, other] = rates.map((rate) => rate && Math.round(rate));
    const beside = other && ours && { 'other build': other, ratio: Number((ours / other).toFixed(2)) };
    rows.push({ ...row, 'frames/s': ours ?? 'did not move', ...beside });
  }
  for (const course of courses) await course.page.close();
  console.table(rows);
  if (values.against) console.log(`Median ratio: ${median(rows, ({ ratio }) => ratio)}`);
  return true;
}

async function sharing() {
  console.table(await measureSharing(browser, new URL('/dist/', page.url()).href));
  return true;
}

/** In Node. It fails if a call has no row, or if a peer gives another answer. */
async function api() {
  const { callsWithoutRow, measureApi } = await import('./api/measure.ts');
  const rows = [];
  for await (const row of measureApi(values.call)) rows.push(row);
  const short = (number) => Number(number.toPrecision(2));
  console.log(`Node ${process.version}. A ratio is the call's speed, as a multiple of its fastest peer's.`);
  console.table(
    rows.map(({ label, size, ms, peer, ratio }) => ({
      call: label,
      size,
      ms: short(ms),
      ...(peer && { peer, ratio: short(ratio) }),
    })),
  );
  for (const large of [false, true]) {
    const middle = median(rows, (row) => (row.large === large ? row.ratio : undefined));
    if (middle) console.log(`Median ratio on ${large ? 'large' : 'small'} inputs: ${short(middle)}`);
  }
  const lacking = callsWithoutRow();
  if (lacking.length > 0) console.error(`tests/benchmarks/api/rows.ts has no row for ${lacking.join(', ')}.`);
  return lacking.length === 0;
}

const met = [];
for (const benchmark of [api, dragging, sharing, fitting, training, language, compression])
  if (wanted(benchmark.name)) met.push(await benchmark());
if (wanted('page')) met.push(await timePage(browser, new URL('/dist/', page.url()).href, values.figure));
await browser.close();
server.close();
process.exitCode = met.length > 0 && met.every(Boolean) ? 0 : 1;
