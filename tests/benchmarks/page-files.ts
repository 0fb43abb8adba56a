// Files of each kind that a figure takes, up to about the largest that it promises to.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { range } from 'd3-array';
import { lab } from '../api/lab.ts';
import { digits, idx } from '../digits.ts';
import { alice } from '../texts.ts';

const csv = (count) => `weight\n${lab.sample('gamma', { shape: 9, rate: 2 }, { count, seed: 1 }).join('\n')}`;

function mnistOf(name, count) {
  const [images, labels] = digits(0, 5000).map((bytes) => Buffer.concat(Array(count / 5000).fill(bytes)));
  return {
    [`${name}-images.gz`]: gzipSync(idx([2051, count, 28, 28], images), { level: 1 }),
    [`${name}-labels.gz`]: gzipSync(idx([2049, count], labels)),
  };
}

function progressOf(count) {
  const kinds = lab.exerciseKinds();
  const attempts = range(count).map((i) => ({
    kind: kinds[i % kinds.length].name,
    at: new Date(Date.UTC(2026, 0, 1, 3 * i)).toISOString(),
    result: i % 5 === 0 ? 'wrong' : 'right',
  }));
  return JSON.stringify({ format: 'likelihood-lab-progress', version: 1, attempts });
}

/** Each load's files, by their names. */
export const fileLoads = () => ({
  '5,000 rows': { 'short.csv': csv(5000) },
  'A million rows': { 'long.csv': csv(1e6) },
  'A workbook': { 'book.xlsx': readFileSync(new URL('../unit/tables/workbook.xlsx', import.meta.url)) },
  'A text of 2 MB': { 'text.txt': alice.repeat(14) },
  '70,000 digits': { ...mnistOf('train', 60_000), ...mnistOf('test', 10_000) },
  '2,000 attempts': { 'progress.json': progressOf(2000) },
});
