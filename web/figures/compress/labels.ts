import { FORMULA, INTERNAL, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const WORD = 'The word and code views, with a word';
const CODE = 'The word and code views, up to 40 bits';
const FILE = 'The file view, once it is compressed';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    intervals: label('The word’s intervals', '단어의 구간'),
    widths: label('Widths', '구간의 폭'),
    code: label('Bits and code', '비트 수와 부호'),
    grips: label('Handles for the die', '주사위 손잡이'),
    sizes: label('The file’s size', '파일의 크기'),
    surprise: label('Total surprise', '놀라움의 합'),
    gzip: label('Size with gzip', 'gzip으로 압축한 크기'),
    passages: label('The text’s start and end', '글의 첫머리와 끝머리'),
    legend: LEGEND,
    view: label('Tabs', '보기 탭'),
    letters: label('Next letter and Back', '다음 글자와 뒤로 버튼'),
    word: label('Box for the word', '단어 입력 칸'),
    die: label('Boxes for the die', '주사위 확률 입력 칸'),
    corpus: label('Choice of text', '글 선택'),
    input: label('Choice of input', '입력 선택'),
    context: label('Slider for the context', '문맥 슬라이더'),
    compress: label('Compress button', '압축 버튼'),
    files: label('Save and Open', '저장과 열기 버튼'),
    formula: FORMULA,
    sentence: SENTENCE,
  },
  readings: {
    likelihood: label('Likelihood L', '가능도 L', 'A word, or a file once it is compressed'),
    wordBits: label('Surprise at the letters so far, in bits', '지금까지 읽은 글자의 놀라움(비트)', WORD),
    bestBits: label('The word’s bits with its best die', '최적의 주사위로 잰 단어의 비트 수', WORD),
    code: label('The code’s binary digits', '이진 부호', CODE),
    digits: label('The code’s length', '부호의 길이', CODE),
    low: label('Where the interval starts', '구간의 시작', WORD),
    high: label('Where the interval ends', '구간의 끝', WORD),
    size: label('The file’s size, in bytes', '파일의 크기(바이트)', FILE),
    original: label('The original’s size, in bytes', '원본의 크기(바이트)', FILE),
    surprise: label('Total surprise, in bytes', '놀라움의 합(바이트)', FILE),
    bits: label('Total surprise, in bits', '놀라움의 합(비트)', FILE),
    bitsPerByte: label('Bits for each byte', '바이트당 비트', FILE),
    context: label('Bytes of context', '문맥의 바이트 수'),
    coded: INTERNAL,
    codeSize: INTERNAL,
    overhead: INTERNAL,
  },
};
