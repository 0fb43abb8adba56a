const en = {
  bell: 'The bell’s centre, in kg',
  weight: 'weight (kg)',
  score: (share: string) => `likelihood: ${share} of the best`,
  invite: 'Slide {model|the bell} until it stands as high as it can over {data|all the cats} at once.',
  won: 'You found {best|the maximum likelihood estimate}. No other place makes {data|these cats} likelier.',
  searching: 'Searching',
  nothing: 'Nothing was found. Try a shorter word, in English or Korean.',
  found: (count: number) => (count === 1 ? '1 result' : `${count} results`),
  unreachable: 'The lessons could not be fetched. Try again when you are online.',
  noneChosen: 'Choose at least one lesson.',
  preparing: (done: number, all: number) => `Drawing the figures: ${done} of ${all} lessons`,
  step: (number: number) => `step ${number}`,
};

const ko: typeof en = {
  bell: '곡선의 중심 (kg)',
  weight: '몸무게 (kg)',
  score: (share) => `가능도: 최댓값의 ${share}`,
  invite: '{model|곡선}을 옆으로 밀어서, {data|모든 고양이} 위에서 고루 높아지게 해 보세요.',
  won: '{best|최대가능도추정값}을 찾았습니다. {data|이 고양이들}의 몸무게가 가장 나올 법한 자리입니다.',
  searching: '찾는 중',
  nothing: '찾는 말이 없습니다. 더 짧은 낱말이나 영어로 찾아보세요.',
  found: (count) => `${count}개를 찾았습니다`,
  unreachable: '본문을 받아 오지 못했습니다. 인터넷에 연결한 뒤 다시 해 보세요.',
  noneChosen: '수업을 하나 이상 고르세요.',
  preparing: (done, all) => `그림을 그리는 중입니다: ${done} / ${all}`,
  step: (number) => `${number}단계`,
};

export const words = { en, ko };
