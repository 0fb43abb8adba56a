// Why a file was not taken.
import type { LabError } from '../../engine/index.ts';

const en = {
  foreign: 'This figure did not make this file, so it cannot open it. Choose a file that you saved here.',
  damaged: 'This file is damaged or cut off, so the original cannot be restored. Try another copy of it.',
  newer: 'This file is of another version of the format. Open it in the latest release of the course.',
  huge: 'This file is far larger than any that this figure makes, so it cannot be one of them.',
  long: 'This file is over 2 MB, which is the most that this figure compresses.',
  unreadable: 'This file could not be read. It may have moved, or be a folder.',
  many: 'Give one file at a time.',
};

const ko: typeof en = {
  foreign: '이 그림에서 만든 파일이 아니어서 열 수 없습니다. 여기서 저장한 파일을 고르세요.',
  damaged: '파일이 손상되었거나 중간에 잘려서 원본을 되살릴 수 없습니다. 다른 사본으로 해 보세요.',
  newer: '형식의 버전이 다른 파일입니다. 최신판에서 열어 보세요.',
  huge: '이 그림에서 만든 파일이라기에는 너무 큽니다.',
  long: '2 MB가 넘는 파일은 압축할 수 없습니다.',
  unreadable: '파일을 읽을 수 없습니다. 옮겨졌거나 폴더일 수 있습니다.',
  many: '파일은 한 번에 하나만 넣어 주세요.',
};

export const refusals = { en, ko };

export interface Refused {
  name: string;
  reason: keyof typeof en;
}

const BY_CODE: Record<string, Refused['reason']> = {
  'not-compressed': 'foreign',
  'unknown-version': 'newer',
  'damaged-file': 'damaged',
};

/** The core's reason, or else the browser's failure to read the file. */
export const refusalOf = (name: string, error: unknown): Refused => ({
  name,
  reason: BY_CODE[(error as LabError).code] ?? 'unreadable',
});
