// Prints ratios from one run in Chromium, and fails if a target is missed.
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
import { compareTraining } from './training.ts';

const TARGET = { ratio: 20, accuracy: 0.97 };
const FILES = ['train-images-idx3', 'train-labels-idx1', 't10k-images-idx3', 't10k-labels-idx1'];
const PAGE = `<script src="/peers/@tensorflow/tfjs/dist/tf.min.js"></script>
<script src="/peers/@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js"></script>
<script>__name = (f) => f; // tsx's helper, which page.evaluate does not bring along</script>`;

const { values } = parseArgs({ options: { mnist: { type: 'string', default: '../shared/outside/mnist' } } });
const paths = FILES.map((name) => resolve(values.mnist, `${name}-ubyte.gz`));
const missing = paths.find((path) => !existsSync(path));
if (missing) {
  console.error(`${missing} is missing. Name the folder of MNIST's four .gz files: npm run bench -- --mnist FOLDER`);
  process.exit(1);
}
const mnist = paths.map((path, i) => gunzipSync(readFileSync(path)).subarray(i % 2 === 0 ? 16 : 8));

const folders = {
  dist: sirv(join(root, 'dist')),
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
console.log(`Chromium ${browser.version()} on ${cpus()[0].model}. Training takes a minute or so.`);
const rows = await page.evaluate(compareTraining, { epochs: 5, batchSize: 64, learningRate: 0.2 });
await browser.close();
server.close();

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
process.exitCode = ratio >= TARGET.ratio && reached ? 0 : 1;
