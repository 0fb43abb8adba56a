import type { Localised } from '../text/language.ts';

const en = {
  title: 'Share this figure',
  edit: 'Edit',
  close: 'Close',
  format: 'Format',
  groups: { live: 'Live', still: 'Image', page: 'Page' },
  formats: {
    paste: 'Paste-in',
    script: 'Script',
    iframe: 'iframe',
    notebook: 'Notebook',
    picture: 'Picture',
    gif: 'GIF',
    markdown: 'Markdown',
    link: 'Link',
    file: 'HTML file',
    lesson: 'Whole lesson',
  },
  hints: {
    paste:
      'The live figure with all that it needs, so there is nothing to host. Paste it into Tistory’s HTML mode, WordPress’s Custom HTML block, Hugo or Quarto.',
    script: 'A few lines that fetch the live figure from where Likelihood Lab is published. Best for many figures.',
    iframe: 'The live figure, for sites that allow iframes but not scripts.',
    notebook: 'A Python cell that shows the live figure in Jupyter. There is nothing to install or host.',
    picture: 'For Naver, Medium, Substack, slides and paper.',
    gif: 'A moving picture, for velog, Naver and READMEs.',
    markdown:
      'A picture for velog and GitHub. Save the PNG beside your post, or upload it and put its address in place of the file name.',
    link: 'Opens this very scene. For messages, slides and Notion.',
    file: 'The live figure in one file, which opens with no network.',
    lesson: 'This figure’s lesson with all its steps, in an iframe.',
  },
  unreachable: 'Where is Likelihood Lab published? If nowhere, choose Paste-in, which needs no address.',
  address: 'Public address',
  badAddress: 'That is not a web address. Give the one at which the course opens.',
  localAddress: 'This address works only on your computer.',
  useLocal: 'Only trying it out: use this address',
  preview: 'Preview',
  saveHtml: 'Save HTML',
  working: 'Preparing…',
  failed: 'This could not be made here. The page may forbid it, or the network may be down. Try another format.',
  open: 'open the live figure',
  openLesson: 'open the lesson',
  needsScripts: 'a live figure, which needs JavaScript',
};

const ko: typeof en = {
  title: '이 그림 공유하기',
  edit: '편집',
  close: '닫기',
  format: '형식',
  groups: { live: '동적 그림', still: '이미지', page: '페이지' },
  formats: {
    paste: '붙여넣기',
    script: '스크립트',
    iframe: 'iframe',
    notebook: '주피터',
    picture: '이미지',
    gif: '움짤(GIF)',
    markdown: '마크다운',
    link: '링크',
    file: 'HTML 파일',
    lesson: '수업 전체',
  },
  hints: {
    paste:
      '필요한 것이 모두 들어 있어 서버 없이 바로 조작할 수 있습니다. 티스토리의 HTML 모드, 워드프레스의 사용자 정의 HTML 블록, Hugo, Quarto에 붙여 넣으세요.',
    script: 'Likelihood Lab을 올려 둔 주소에서 그림을 불러오는 짧은 코드입니다. 그림이 많은 글에 알맞습니다.',
    iframe: '스크립트는 막고 iframe은 허용하는 사이트에 쓰세요. 그림은 똑같이 조작할 수 있습니다.',
    notebook: '주피터에서 그림을 직접 조작할 수 있는 파이썬 셀입니다. 설치할 것도, 서버도 필요 없습니다.',
    picture: '네이버 블로그, 미디엄, 서브스택, 발표 자료, 인쇄물에 쓰세요.',
    gif: '벨로그, 네이버 블로그, README에 올릴 수 있는 움직이는 그림입니다.',
    markdown:
      '벨로그와 GitHub에 쓰는 이미지입니다. PNG를 글과 같은 폴더에 두거나, 올린 뒤 파일 이름을 그 주소로 바꾸세요.',
    link: '지금 이 장면이 그대로 열립니다. 메신저, 발표 자료, 노션에 붙여 넣으세요.',
    file: '직접 조작할 수 있는 그림을 파일 하나에 담습니다. 인터넷 없이도 열립니다.',
    lesson: '이 그림이 나오는 수업의 모든 단계를 iframe으로 넣습니다.',
  },
  unreachable: 'Likelihood Lab을 올려 둔 공개 주소를 입력하세요. 없다면 주소가 필요 없는 ‘붙여넣기’를 고르세요.',
  address: '공개 주소',
  badAddress: '웹 주소가 아닙니다. 강좌가 열리는 주소를 입력하세요.',
  localAddress: '이 주소는 이 컴퓨터에서만 열립니다.',
  useLocal: '시험용으로 지금 주소 쓰기',
  preview: '미리 보기',
  saveHtml: 'HTML 저장',
  working: '만드는 중…',
  failed:
    '여기서는 만들 수 없습니다. 이 페이지에서 허용하지 않거나 인터넷 연결이 끊겼을 수 있습니다. 다른 형식을 골라 보세요.',
  open: '직접 조작해 보기',
  openLesson: '수업 열기',
  needsScripts: '자바스크립트가 있어야 보이는 그림입니다',
};

export const words: Localised<typeof en> = { en, ko };
export type Words = typeof en;
export type Format = keyof Words['formats'];
