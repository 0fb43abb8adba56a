import type { Numbers } from './measure.ts';
import { digitOf } from './tree.ts';

type R = Numbers['readings'];

const commas = (faces: number[]): string => faces.map(digitOf).join(', ');
const listed = (faces: number[], last: string): string => commas(faces).replace(/, (?=\d$)/, ` ${last} `);
const isIt = (faces: number[]): string => `Is it ${listed(faces, 'or')}?`;

const en = {
  title: 'Yes-or-no questions',
  names: { tree: 'Your tree', huffman: 'Huffman’s tree' },
  runners: { tree: 'yours', huffman: 'Huffman' },
  yes: 'yes',
  no: 'no',
  question: isIt,
  tap: 'Tap faces to ask about',
  leaveOne: 'Leave at least one out',
  itIs: (face: number) => `It is ${digitOf(face)}.`,
  pick: (face: number, p: string) => `Face ${digitOf(face)}, probability ${p}`,
  lengthAxis: 'questions',
  surpriseAxis: 'surprise (bits)',
  bits: 'bits',
  widthAxis: 'width: probability $p$',
  raceAxis: 'questions per roll, so far',
  rollsAxis: 'rolls',
  mean: 'mean',
  soFar: 'so far',
  message: 'message',
  noCode: 'Finish the tree first',
  noRolls: 'No rolls yet',
  noBits: 'No bits are needed',
  view: 'View',
  views: { game: 'Hidden face', tree: 'Your tree', huffman: 'Huffman’s' },
  ask: 'Ask',
  undo: 'Undo',
  newTree: 'New tree',
  again: 'Hide another',
  join: 'Join the two rarest',
  unjoin: 'Take apart',
  roll: 'Roll',
  clear: 'Clear',
  die: 'Die',
  dice: { halves: 'Halves', fair: 'Fair', loaded: 'Loaded' },
  faces: 'Probability of each face',
  face: (face: number) => `Probability of face ${digitOf(face)}`,
  answered: (faces: number[], yes: boolean) => `${isIt(faces)} {data|${yes ? 'Yes' : 'No'}.}`,
  left: (faces: number[]) => `The hidden face is ${listed(faces, 'or')}.`,
  found: (face: number, asked: number) =>
    `It is {data|face ${digitOf(face)}}, and that took ${asked} question${asked === 1 ? '' : 's'}.`,
  open: (faces: number[]) =>
    `Your tree cannot yet tell faces ${listed(faces, 'and')} apart. Pick some of them, and ask.`,
  joining: (groups: number) =>
    `There are ${groups} groups left to join. Each join is one more question for the faces in it.`,
  certain: 'Only one face can come up, so no question is needed.',
  path: (face: number, word: string, inBits: boolean): string =>
    `face ${digitOf(face)} is ${inBits ? word : [...word].map((bit) => (bit === '1' ? 'yes' : 'no')).join(', ')}`,
  paths: (paths: string[]) => `In this tree, ${paths.join('; ')}.`,
  averages: {
    tree: (mean: string) => `Your tree averages {model|${mean} questions}.`,
    huffman: (mean: string) => `Huffman’s tree averages {best|${mean} questions}.`,
  },
  atEntropy: 'That matches {truth|the entropy}.',
  aboveEntropy: (entropy: string) => `The entropy is {truth|${entropy} bits}.`,
  ties: 'Huffman’s tree does no better.',
  luck: 'These rolls came in below the entropy, by luck.',
  raced: (r: R) => `On the rolls so far, yours took {model|${r.raceMean}} and Huffman’s {best|${r.raceHuffman}}.`,
};

const isItInKorean = (faces: number[]): string => `${commas(faces)}${faces.length > 1 ? ' 중 하나' : ''}인가요?`;

const ko: typeof en = {
  title: '예/아니요 질문으로 눈 맞히기',
  names: { tree: '내 트리', huffman: '허프만 트리' },
  runners: { tree: '내 트리', huffman: '허프만' },
  yes: '예',
  no: '아니요',
  question: isItInKorean,
  tap: '물어볼 눈을 누르세요',
  leaveOne: '하나는 남겨 두세요',
  itIs: (face) => `${digitOf(face)}의 눈입니다.`,
  pick: (face, p) => `${digitOf(face)}의 눈, 확률 ${p}`,
  lengthAxis: '질문 수',
  surpriseAxis: '놀라움 (비트)',
  bits: '비트',
  widthAxis: '폭: 확률 $p$',
  raceAxis: '지금까지의 평균 질문 수',
  rollsAxis: '굴린 횟수',
  mean: '평균',
  soFar: '현재',
  message: '메시지',
  noCode: '트리를 먼저 완성하세요',
  noRolls: '아직 굴리지 않았습니다',
  noBits: '보낼 비트가 없습니다',
  view: '보기',
  views: { game: '눈 맞히기', tree: '내 트리', huffman: '허프만 트리' },
  ask: '묻기',
  undo: '되돌리기',
  newTree: '새 트리',
  again: '새로 숨기기',
  join: '가장 드문 둘 묶기',
  unjoin: '모두 풀기',
  roll: '굴리기',
  clear: '비우기',
  die: '주사위',
  dice: { halves: '절반씩', fair: '공정한', loaded: '치우친' },
  faces: '각 눈이 나올 확률',
  face: (face) => `${digitOf(face)}의 눈이 나올 확률`,
  answered: (faces, yes) => `${isItInKorean(faces)} {data|${yes ? '예' : '아니요'}.}`,
  left: (faces) => `숨은 눈은 ${commas(faces)} 중 하나입니다.`,
  found: (face, asked) => `질문 ${asked}번으로 {data|${digitOf(face)}의 눈}을 찾았습니다.`,
  open: (faces) => `내 트리는 아직 ${commas(faces)}의 눈을 구별하지 못합니다. 그중 일부를 골라 물어보세요.`,
  joining: (groups) => `묶음이 ${groups}개 남았습니다. 한 번 묶을 때마다 그 안의 눈에는 질문이 하나씩 늘어납니다.`,
  certain: '나올 수 있는 눈이 하나뿐이라 물어볼 필요가 없습니다.',
  path: (face, word, inBits) =>
    `${digitOf(face)}의 눈은 ‘${inBits ? word : [...word].map((bit) => (bit === '1' ? '예' : '아니요')).join(', ')}’`,
  paths: (paths) => `이 트리에서 ${paths.join(', ')}입니다.`,
  averages: {
    tree: (mean) => `내 트리는 평균 {model|${mean}번} 묻습니다.`,
    huffman: (mean) => `허프만 트리는 평균 {best|${mean}번} 묻습니다.`,
  },
  atEntropy: '{truth|엔트로피}와 같은 값입니다.',
  aboveEntropy: (entropy) => `엔트로피는 {truth|${entropy}비트}입니다.`,
  ties: '허프만 트리도 이보다 낫지 않습니다.',
  luck: '이번 평균이 엔트로피보다 낮은 것은 운일 뿐입니다.',
  raced: (r) =>
    `지금까지 나온 눈에서는 내 트리가 {model|${r.raceMean}번}, 허프만 트리가 {best|${r.raceHuffman}번}입니다.`,
};

export const words = { en, ko };
