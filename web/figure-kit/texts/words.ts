// Words for the figures that model a text.
import type { Language } from '../../text/language.ts';

const en = {
  choice: 'Text',
  names: { alice: 'Alice', korean: 'Korean', own: 'Your own' },
  credits: {
    alice: 'Text: Lewis Carroll, Alice’s Adventures in Wonderland (1865).',
    korean: 'Text: the Korean sentences of this course.',
    own: undefined as string | undefined,
  },
  loading: 'Loading the text…',
  failed: 'The text could not be loaded. Check the connection, and try again.',
  retry: 'Try again',
  waiting: 'This needs a text of your own. Paste one, or drop a file here.',
  box: 'Your own text',
  placeholder: 'Paste or type a text in any language, or drop a file. Up to 2 MB.',
  use: 'Use this text',
  change: 'Change',
  close: 'Close',
  pick: 'Choose a file',
  stays: 'Your text stays in this browser.',
  reading: 'Reading your text…',
  size: (count: string, letters: string) => `Your text has ${count} ${letters}.`,
  tooShort: (count: string, least: string) =>
    `This text is too short to hold a tenth of it out. It needs ${least} letters, and has ${count}.`,
  tooLong: 'This text is over the limit of 2 MB, counted as UTF-8. Use a part of it.',
  tooLarge: (file: string, megabytes: string) =>
    `“${file}” is ${megabytes} MB, and the limit is 2 MB. Use a part of it.`,
  oneFile: (count: string) => `That is ${count} files. Give one at a time.`,
  binary: (file: string) => `“${file}” is not plain text. Save it as a .txt file, or copy its words and paste them.`,
  unreadable: (file: string) => `“${file}” could not be read. It may have moved, or be a folder.`,
  noReader: 'The file reader could not be loaded. Check the connection and give the file again, or paste its words.',
  carried: 'Your text goes with this scene. Anyone who has the link, the snippet or the file can read all of it.',
  tooLongToCarry: (most: string) =>
    `Your text has over ${most} characters, so no link can carry it. A picture can be shared, with the words that it shows.`,
  overflow: (most: string) => `Too long. Only its start is used: up to ${most} letters.`,
  surprise: 'surprise',
  mostBits: (bits: string) => `${bits} bits or more`,
  bits: (bits: string) => `${bits} bits`,
  impossible: 'impossible',
  chooser: (name: string) => `${name}: choose a letter`,
  rest: 'rest',
  noDie: 'Never seen, so there is no die',
  notes: { space: 'space', newLine: 'new line', tab: 'tab', final: 'final', rare: 'rare' },
  letter: { letter: 'letter', letters: 'letters', perLetter: 'per letter', bitsPerLetter: 'bits per letter' },
  jamo: { letter: 'jamo', letters: 'jamo', perLetter: 'per jamo', bitsPerLetter: 'bits per jamo' },
};

export type TextWords = typeof en;

const ko: TextWords = {
  choice: '글',
  names: { alice: '앨리스', korean: '한국어', own: '내 글' },
  credits: {
    alice: '글: 루이스 캐럴, ‘이상한 나라의 앨리스’(1865) 영어 원문.',
    korean: '글: 이 강좌의 한국어 문장.',
    own: undefined,
  },
  loading: '글을 불러오는 중입니다…',
  failed: '글을 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.',
  retry: '다시 시도',
  waiting: '내 글이 필요합니다. 글을 붙여 넣거나 파일을 끌어다 놓으세요.',
  box: '내 글',
  placeholder: '어느 언어든 좋습니다. 글을 붙여 넣거나 파일을 끌어다 놓으세요(2 MB까지).',
  use: '이 글 쓰기',
  change: '바꾸기',
  close: '닫기',
  pick: '파일 고르기',
  stays: '글은 이 브라우저 밖으로 나가지 않습니다.',
  reading: '글을 읽는 중입니다…',
  size: (count, letters) => `내 글은 ${letters} ${count}개입니다.`,
  tooShort: (count, least) =>
    `글이 너무 짧아 10분의 1을 검증용으로 떼어 둘 수 없습니다. 글자(한글은 자모)가 ${least}개는 있어야 하는데 ${count}개입니다.`,
  tooLong: '글이 한도인 2 MB(UTF-8 기준)를 넘습니다. 일부만 넣어 주세요.',
  tooLarge: (file, megabytes) => `“${file}” 파일은 ${megabytes} MB로, 한도인 2 MB를 넘습니다. 일부만 넣어 주세요.`,
  oneFile: (count) => `파일이 ${count}개입니다. 한 번에 하나만 넣어 주세요.`,
  binary: (file) => `“${file}” 파일은 일반 텍스트가 아닙니다. .txt 파일로 저장하거나 내용을 복사해 붙여 넣어 주세요.`,
  unreadable: (file) => `“${file}” 파일을 읽을 수 없습니다. 옮겨졌거나 폴더일 수 있습니다.`,
  noReader: '파일 읽기 기능을 불러오지 못했습니다. 연결을 확인하고 파일을 다시 넣거나, 내용을 붙여 넣어 주세요.',
  carried: '내 글도 함께 공유됩니다. 링크나 코드, 파일을 받은 사람은 글 전체를 읽을 수 있습니다.',
  tooLongToCarry: (most) =>
    `내 글이 ${most}자를 넘어 링크에 담을 수 없습니다. 이미지로는 공유할 수 있으며, 화면에 보이는 글이 함께 담깁니다.`,
  overflow: (most) => `너무 길어 앞부분만 사용합니다(최대 ${most}자).`,
  surprise: '놀라움',
  mostBits: (bits) => `${bits}비트 이상`,
  bits: (bits) => `${bits}비트`,
  impossible: '불가능',
  chooser: (name) => `${name}: 글자 고르기`,
  rest: '나머지',
  noDie: '본 적이 없어 주사위가 없습니다',
  notes: { space: '공백', newLine: '줄바꿈', tab: '탭', final: '받침', rare: '기타' },
  letter: { letter: '글자', letters: '글자', perLetter: '글자당', bitsPerLetter: '글자당 비트' },
  jamo: { letter: '자모', letters: '자모', perLetter: '자모당', bitsPerLetter: '자모당 비트' },
};

export const textWords = { en, ko };

/** Hangul is modelled jamo by jamo, so for a Korean text these name the jamo. */
export const unitWords = (language: Language, isJamo: boolean) => textWords[language][isJamo ? 'jamo' : 'letter'];
