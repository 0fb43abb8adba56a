// Times each row against its peers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from 'd3-array';
import { owners, rows } from './rows.ts';

const SELF = fileURLToPath(import.meta.url);
const TURNS = 5;
const TURN_MS = 4;
const WARM_MS = 20;

/** Fails unless `ours` has all that the peer's answer has. */
function agree(ours, peer, tolerance, path) {
  if (typeof peer === 'object') {
    for (const key of Object.keys(peer)) agree(ours[key], peer[key], tolerance, `${path}.${key}`);
  } else if (ours !== peer && !(Math.abs(ours - peer) <= tolerance * Math.abs(peer) + 1e-12)) {
    assert.fail(`${path} is ${ours}, but the peer gives ${peer}`);
  }
}

/** Processor time, since the clock also counts the machine's other work. */
async function msPerCall(job, calls) {
  const start = process.cpuUsage();
  for (let i = 0; i < calls; i++) {
    const answer = job();
    if (answer instanceof Promise) await answer;
    answer.dispose?.();
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / calls;
}

/** The median time of each job. They take turns, after a run that warms each up and finds how many calls to time. */
async function race(jobs) {
  const runs = jobs.map((job) => ({ job, calls: 1, times: [] }));
  for (const run of runs) {
    while ((await msPerCall(run.job, run.calls)) * run.calls < WARM_MS) run.calls *= 2;
    run.calls = Math.ceil(TURN_MS / (await msPerCall(run.job, run.calls)));
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { job, calls, times } of runs) times.push(await msPerCall(job, calls));
  }
  return runs.map(({ times }) => median(times));
}

function callOf(label) {
  const [method, owner = 'lab'] = label.split(' ')[0].split('.').reverse();
  return owners[owner][method];
}

export function callsWithoutRow() {
  const timed = new Set(rows.map(([label]) => callOf(label)));
  return Object.entries(owners).flatMap(([owner, calls]) =>
    Object.keys(calls)
      .filter((name) => name !== 'dispose' && !timed.has(calls[name]))
      .map((name) => `${owner}.${name}`),
  );
}

/** `ratio` is how many times as fast as the fastest peer the call is. */
async function measure([label, sizes, argumentsOf, peers = {}, options = {}]) {
  const { run = callOf(label), digest = (answer) => answer, tolerance = 1e-5 } = options;
  const results = [];
  for (const size of sizes) {
    const args = argumentsOf(size);
    for (const [name, peer] of Object.entries(peers)) {
      const ours = await run(...args);
      agree(digest(ours), digest(peer(...args)), tolerance, `Against ${name}, ${label} of ${size}`);
      ours.dispose?.();
    }
    // Each side has its own arguments, since reading an array can change how V8 stores it.
    const jobs = [run, ...Object.values(peers)].map((call) => call.bind(null, ...argumentsOf(size)));
    const [ms, ...others] = await race(jobs);
    const fastest = Math.min(...others);
    const peer = Object.keys(peers)[others.indexOf(fastest)];
    results.push({ label, size, large: size === sizes[1], ms, peer, ratio: peer && fastest / ms });
  }
  return results;
}

/** A row with peers gets a process of its own, or their shared loops would be slowed by the rows before it. */
export async function* measureApi(only = '') {
  for (const [index, row] of rows.entries()) {
    if (!new RegExp(only).test(row[0])) continue;
    const apart = () => JSON.parse(execFileSync(process.execPath, [...process.execArgv, SELF, index]));
    yield* Object.keys(row[3] ?? {}).length > 0 ? apart() : await measure(row);
  }
}

if (process.argv[1] === SELF) console.log(JSON.stringify(await measure(rows[process.argv[2]])));
