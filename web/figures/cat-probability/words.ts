import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const en = {
  title: 'How many cats fall in this range?',
  from: 'From',
  to: 'Up to',
  area: (r: R) => `area ${r.probability}`,
  height: (r: R) => `height ${r.height}`,
  count: (r: R) => `${r.caught} of ${r.cats} cats`,
  counted: (r: R) => `${r.caught} of the ${r.cats} cats weigh {data|from ${r.from} up to ${r.to} kg}.`,
  bell: (r: R) => `{model|This bell} peaks at ${r.mu} kg, where the density is ${r.peak}.`,
  range: (r: R) => `{data|The range} takes in the cats that weigh from ${r.from} up to ${r.to} kg.`,
  heightAt: (r: R) => `{model|The bell} is ${r.height} high at ${r.middle} kg.`,
  share: (r: R) => `Under {model|this bell}, ${r.percent} of cats weigh {data|from ${r.from} up to ${r.to} kg}.`,
  shaded: (r: R) => `That proportion is the shaded area, ${r.probability}.`,
  noWidth: 'A {data|range with no width} has no area, so its probability is 0.',
  stillHigh: (r: R) => `Yet {model|the bell} is still ${r.height} high at ${r.middle} kg.`,
  aboveOne: (r: R) => `The peak is ${r.peak}, above 1, and the whole area is still exactly 1.`,
};

const ko: typeof en = {
  title: '이 구간에 드는 고양이는 얼마나 될까?',
  from: '구간 시작',
  to: '구간 끝',
  area: (r) => `넓이 ${r.probability}`,
  height: (r) => `높이 ${r.height}`,
  count: (r) => `${r.cats}마리 중 ${r.caught}마리`,
  counted: (r) => `${r.cats}마리 중 ${r.caught}마리가 {data|${r.from} kg 이상 ${r.to} kg 미만}입니다.`,
  bell: (r) => `{model|이 곡선}은 ${r.mu} kg에서 가장 높고, 그곳의 확률밀도는 ${r.peak}입니다.`,
  range: (r) => `{data|이 구간}에는 몸무게가 ${r.from} kg 이상 ${r.to} kg 미만인 고양이가 들어갑니다.`,
  heightAt: (r) => `${r.middle} kg에서 {model|곡선}의 높이는 ${r.height}입니다.`,
  share: (r) =>
    `{model|이 곡선}대로라면 몸무게가 {data|${r.from} kg 이상 ${r.to} kg 미만}인 고양이는 ${r.percent}입니다.`,
  shaded: (r) => `이 비율이 색칠한 부분의 넓이인 ${r.probability}입니다.`,
  noWidth: '{data|폭이 없는 구간}은 넓이도 없으니 확률이 0입니다.',
  stillHigh: (r) => `그래도 ${r.middle} kg에서 {model|곡선}의 높이는 여전히 ${r.height}입니다.`,
  aboveOne: (r) => `꼭대기 높이(${r.peak})가 1을 넘어도 전체 넓이는 정확히 1입니다.`,
};

export const words = withCommon({ en, ko });
