import { FORMULA, type Labels, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const FINISHED = 'Once your tree is finished';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    game: label('The hidden face', '숨은 눈 맞히기'),
    tree: label('Your tree', '내 트리'),
    huffman: label('Huffman’s tree', '허프만 트리'),
    areas: label('Mean length, as an area', '평균 길이의 넓이'),
    entropy: label('Entropy, as an area', '엔트로피의 넓이'),
    race: label('Race of the two trees', '두 트리의 대결'),
    message: label('Message in bits', '비트로 적은 메시지'),
    bits: label('Answers as 1s and 0s', '1과 0으로 적은 답'),
    decoded: label('The message’s rolls', '메시지가 뜻하는 눈'),
    edges: label('Handles that load the die', '확률을 바꾸는 손잡이'),
    formula: FORMULA,
    view: label('Choice of view', '보기 선택'),
    ask: label('Buttons that ask', '묻기 버튼'),
    again: label('Button that hides another roll', '새로 숨기기 버튼'),
    join: label('Buttons that join', '묶기 버튼'),
    roll: label('Buttons that roll', '굴리기 버튼'),
    dice: label('Choice of die', '주사위 선택'),
    faces: label('Boxes for the six faces', '여섯 눈의 확률 입력 칸'),
    sentence: SENTENCE,
  },
  readings: {
    mean: label('Mean length of your tree', '내 트리의 평균 길이', FINISHED),
    huffman: label('Mean length of Huffman’s tree', '허프만 트리의 평균 길이'),
    entropy: label('Entropy, in bits', '엔트로피(비트)'),
    waste: label('Your tree’s mean length minus the entropy', '내 트리의 평균 길이에서 엔트로피를 뺀 값', FINISHED),
    rolls: label('Number of rolls', '굴린 횟수'),
    raceMean: label(
      'Your tree’s mean on those rolls',
      '나온 눈에서 내 트리의 평균 질문 수',
      `${FINISHED}, with any rolls`,
    ),
    raceHuffman: label('Huffman’s mean on those rolls', '나온 눈에서 허프만 트리의 평균 질문 수', 'With any rolls'),
    asked: label('Questions asked about the hidden face', '숨은 눈을 두고 물은 횟수'),
    face: label('The hidden face', '숨은 눈', 'Once it is found'),
  },
};
