// Turns a trace with the probe's marks into milliseconds of processor time, which other work on the machine does not add to.
import { max, pairs, sum } from 'd3-array';

export const CATEGORIES = ['toplevel', 'blink.user_timing'];

function timesOf(tasks, [begin, ...marks]) {
  const isOver = ({ ts }, task) => task.ts + task.dur < ts;
  const own = tasks.filter((task) => task.pid === begin.pid && !isOver(begin, task) && task.ts <= marks.at(-1).ts);
  const onPage = own.filter(({ tid }) => tid === begin.tid);
  // A mark is made in the task that goes on to lay out and paint its frame.
  const until = ({ ts }) => sum(onPage, (task) => (task.ts <= ts ? task.tdur : 0)) / 1000;
  const shown = marks.filter(({ name }) => name === 'shown');
  const frames = shown.map(until);
  return {
    paint: frames[0],
    longest: max(onPage, ({ tdur }) => tdur) / 1000,
    wait: max(pairs([0, ...frames], (before, after) => after - before)),
    total: frames.at(-1) + sum(own, (task) => (task.tid === begin.tid ? 0 : task.tdur)) / 1000,
  };
}

/** Each action's kind, name and times. */
export function actionsIn({ traceEvents }) {
  const threads = new Set(
    traceEvents
      .filter(({ name, args }) => name === 'thread_name' && /^(CrRendererMain|DedicatedWorker)/.test(args.name))
      .map(({ tid }) => tid),
  );
  const tasks = traceEvents.filter(({ name, tid, tdur }) => name.endsWith('::RunTask') && threads.has(tid) && tdur);
  const marks = traceEvents.filter(({ cat, name }) => cat === CATEGORIES[1] && /^(begin .*|shown|end)$/.test(name));
  const actions = [];
  for (const mark of marks.sort((a, b) => a.ts - b.ts)) {
    if (mark.name.startsWith('begin')) actions.push([]);
    actions.at(-1).push(mark);
  }
  return actions.map((own) => ({ ...JSON.parse(own[0].name.slice('begin'.length)), times: timesOf(tasks, own) }));
}
