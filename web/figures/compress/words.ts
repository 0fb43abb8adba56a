import type { Numbers } from './measure.ts';

type Readings = Numbers['readings'];

const plural = (count: string, noun: string): string => `${count} ${noun}${count === '1' ? '' : 's'}`;

const en = {
  title: 'From likelihood to a file',
  view: 'View',
  views: { word: 'One word', code: 'Its code', file: 'A whole file' },
  bits: 'bits',
  byteUnit: 'bytes',

  word: 'Word',
  wordBox: 'Word, of up to 8 letters',
  next: 'Next letter',
  back: 'Back',
  best: 'Best fit',
  die: 'Die',
  chanceOf: (letter: string) => `Probability of ${letter}`,
  width: 'width',
  target: (width: string) => `the word’s interval: ${width} wide`,
  digits: (count: number) => plural(String(count), 'binary digit'),
  codeIs: (code: string, count: number): string => `code ${code}: ${en.digits(count)}`,
  noCode: {
    needless: 'A certain word needs no code',
    impossible: 'No interval is left, so no code',
    tooLong: 'The code has over 40 digits',
  },
  noWord: 'Type a word of up to 8 letters.',
  start: 'The interval starts as 0 to 1. {model|The die} cuts it into one part for each letter.',
  impossible: '{model|The die} gives one of these letters the probability 0. No interval is left, so there is no code.',
  intervalIs: (r: Readings) => `After ${plural(r.coded, 'letter')}, {data|the interval} is ${r.low} to ${r.high}.`,
  widthIs: (r: Readings) => `After ${plural(r.coded, 'letter')}, {data|the width} is the likelihood, ${r.likelihood}.`,
  bitsAre: (r: Readings) => `That is ${r.wordBits} bits of surprise.`,
  digitsAre: (r: Readings) => `{best|The code} has ${plural(r.digits, 'digit')}.`,
  bestIs: (r: Readings) => `The best die gives ${r.bestBits} bits.`,

  input: 'Input',
  inputs: { text: 'The text', twice: 'Its file', random: 'Random bytes' },
  originals: { text: 'Original', twice: 'Already compressed', random: 'Random bytes' },
  surprise: 'Total surprise',
  file: 'File',
  gzip: 'gzip, in this browser',
  bytes: (count: string) => plural(count, 'byte'),
  soFar: (done: string, total: string) => `${done} of ${total} bytes`,
  passages: { start: 'How it starts', end: 'How it ends' },
  context: 'Context (bytes)',
  compress: 'Compress',
  cancel: 'Cancel',
  save: 'Save the file',
  open: 'Open a file',
  ready: 'Nothing has been compressed yet.',
  compressing: (done: string) => `Compressing: ${done} so far.`,
  sizeIs: (r: Readings) => `{best|The file} has ${r.size} bytes.`,
  surpriseIs: (r: Readings) =>
    `{model|The total surprise} is ${r.surprise} bytes, and the code takes ${r.codeSize}. With ${r.overhead} bytes of header and checksums, {best|the file} has ${r.size}.`,
  smaller: (part: string) => `That is ${part} of {data|the original}.`,
  noSmaller: 'That is no smaller than {data|the original}.',

  restored: 'Decoded',
  opening: (done: string) => `Decoding: ${done} so far.`,
  decoded: (size: string, total: string) =>
    `From {best|the file’s ${size} bytes} alone, the decoder learned the same dice and rebuilt {data|all ${total}}.`,
  same: 'Every byte is the same as in the original.',
  checked: 'The bytes match the original’s checksum.',
  saveOriginal: 'Save the original',
  close: 'Close',
  notShared:
    'Your file stays in this browser, so only a picture can share this. A picture shows its name and some of its text.',
};

const ko: typeof en = {
  title: '가능도에서 파일까지',
  view: '보기',
  views: { word: '단어 하나', code: '단어의 부호', file: '파일 전체' },
  bits: '비트',
  byteUnit: '바이트',

  word: '단어',
  wordBox: '단어(8글자까지)',
  next: '다음 글자',
  back: '뒤로',
  best: '최적값으로',
  die: '주사위',
  chanceOf: (letter) => `${letter}의 확률`,
  width: '폭',
  target: (width) => `단어의 구간: 폭 ${width}`,
  digits: (count) => `이진수 ${count}자리`,
  codeIs: (code, count) => `부호 ${code}: 이진수 ${count}자리`,
  noCode: {
    needless: '확실한 단어에는 부호가 필요 없습니다',
    impossible: '구간이 없어 부호도 없습니다',
    tooLong: '부호가 40자리를 넘습니다',
  },
  noWord: '8글자 이하의 단어를 입력하세요.',
  start: '구간은 0부터 1까지로 시작합니다. {model|주사위}가 이 구간을 글자마다 한 칸씩 나눕니다.',
  impossible: '{model|주사위}가 확률을 0으로 잡은 글자가 나왔습니다. 구간이 남지 않아 부호를 만들 수 없습니다.',
  intervalIs: (r) => `${r.coded}글자를 읽은 뒤의 {data|구간}은 ${r.low}부터 ${r.high}까지입니다.`,
  widthIs: (r) => `${r.coded}글자를 읽은 뒤의 {data|폭}, 곧 가능도는 ${r.likelihood}입니다.`,
  bitsAre: (r) => `놀라움으로는 ${r.wordBits}비트입니다.`,
  digitsAre: (r) => `{best|부호}는 ${r.digits}자리입니다.`,
  bestIs: (r) => `가장 잘 맞는 주사위로는 ${r.bestBits}비트입니다.`,

  input: '입력',
  inputs: { text: '글', twice: '압축한 파일', random: '무작위 바이트' },
  originals: { text: '원본', twice: '한 번 압축한 파일', random: '무작위 바이트' },
  surprise: '놀라움의 합',
  file: '파일',
  gzip: '이 브라우저의 gzip',
  bytes: (count) => `${count}바이트`,
  soFar: (done, total) => `${done} / ${total}바이트`,
  passages: { start: '첫머리', end: '끝머리' },
  context: '문맥(바이트)',
  compress: '압축',
  cancel: '취소',
  save: '파일 저장',
  open: '파일 열기',
  ready: '아직 압축하지 않았습니다.',
  compressing: (done) => `압축하는 중입니다(${done}).`,
  sizeIs: (r) => `{best|파일}은 ${r.size}바이트입니다.`,
  surpriseIs: (r) =>
    `{model|놀라움의 합}은 ${r.surprise}바이트, 부호는 ${r.codeSize}바이트입니다. 헤더와 체크섬 ${r.overhead}바이트를 더한 {best|파일}은 ${r.size}바이트입니다.`,
  smaller: (part) => `{data|원본}의 ${part}입니다.`,
  noSmaller: '{data|원본}보다 작아지지 않았습니다.',

  restored: '압축을 푼 결과',
  opening: (done) => `압축을 푸는 중입니다(${done}).`,
  decoded: (size, total) =>
    `{best|파일의 ${size}바이트}만으로 똑같은 주사위를 다시 배워서 {data|${total}바이트}를 모두 되살렸습니다.`,
  same: '모든 바이트가 원본과 똑같습니다.',
  checked: '원본의 체크섬과 일치합니다.',
  saveOriginal: '원본 저장',
  close: '닫기',
  notShared:
    '내 파일은 이 브라우저를 벗어나지 않으므로 그림으로만 공유할 수 있습니다. 그림에는 파일 이름과 내용 일부가 나옵니다.',
};

export const words = { en, ko };
