import { range } from 'd3-array';

/** A running mean as a curve against the number of draws. The start wobbles most, so only the rest is thinned. */
export function thinned(means: number[]): { x: number[]; y: number[] } {
  const [stride, last] = [Math.ceil(means.length / 300), means.length - 1];
  const kept = last < 0 ? [] : [...range(Math.min(50, last)), ...range(50, last, stride), last];
  return { x: kept.map((i) => i + 1), y: kept.map((i) => means[i] ?? 0) };
}
