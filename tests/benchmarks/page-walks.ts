// What the page benchmark does to a figure and to a lesson. Each of these runs in the page, beside the probe.

/** Each button, switch and menu item once, and first those that the last press brought out. */
export async function pressControls() {
  const { onShow, nameOf, timePress } = window.probe;
  const PRESSED = '.body :is(button:not([aria-disabled=true]), summary, [type=checkbox]:enabled, select)';
  const pressed = new Set();
  const fresh = () =>
    onShow(PRESSED)
      .flatMap((control) => (control.matches('select') ? [...control.options] : [control]))
      .filter((control) => !control.selected && !pressed.has(nameOf(control)));
  const reset = () => timePress('button', onShow('.reset')[0]);
  const opening = new Set(fresh().map(nameOf));
  for (let isReset = true; !isReset || fresh().length > 0; ) {
    const controls = fresh();
    const control = controls.find((each) => !opening.has(nameOf(each))) ?? controls[0];
    isReset = !control;
    if (control) pressed.add(nameOf(control));
    await (control ? timePress('button', control) : reset());
  }
}

export async function shareInEachFormat() {
  const { onShow, nameOf, timePress } = window.probe;
  const isUnmade = () => onShow('.output [aria-disabled=true]').length > 0;
  await timePress('Share', onShow('.share')[0], () => onShow('.formats').length === 0 || isUnmade());
  for (const format of onShow('.formats button')) {
    const isGif = nameOf(format) === 'GIF';
    await timePress('Share', format, isGif ? undefined : isUnmade);
    // Without an address there is no snippet to make.
    const [useLocal] = onShow('.home button');
    if (useLocal) await timePress('Share', useLocal, isUnmade, nameOf(format));
    const [make] = isGif ? onShow('.output .primary:not([aria-disabled=true])') : [];
    if (make) await timePress('Share', make);
  }
}

/** Each section of Share's editor, and each of its switches, there and back. */
export async function editShare() {
  const { onShow, nameOf, timePress } = window.probe;
  const isUnmade = () => onShow('.output [aria-disabled=true]').length > 0;
  await timePress('Share', onShow('.formats button')[0], isUnmade);
  for (const section of onShow('.editor details:not([open]) > summary')) await timePress('editor', section);
  const [part] = onShow('.editor [type=checkbox]:enabled');
  for (const control of [...onShow('.editor .field button'), part, part])
    await timePress('editor', control, isUnmade, nameOf(control));
}

/** A figure that takes files is given each kind, since a refusal must be prompt too. */
export async function dropFiles([name, addresses]) {
  const { onShow, time } = window.probe;
  const dataTransfer = new DataTransfer();
  for (const address of addresses)
    dataTransfer.items.add(new File([await (await fetch(address)).blob()], address.split('/').at(-1)));
  const drop = () => onShow('.body')[0].dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  await time('file', name, drop);
}

export function takesFiles() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([], 'empty'));
  const [body] = window.probe.onShow('.body');
  return !body.dispatchEvent(new DragEvent('dragleave', { dataTransfer, cancelable: true }));
}

/** Each step with its act, its links and its derivation, and then the lesson's own buttons. */
export async function takeLesson(steps) {
  const { onShow, nameOf, timePress } = window.probe;
  for (const [i, id] of steps.entries()) {
    const step = `[data-step="${id}"]`;
    if (i > 0) await timePress('step', onShow('[data-continue]')[0], undefined, id);
    const [act] = onShow(`${step} :is([data-show-me], [data-guess], .option.right)`);
    if (act) await timePress(act.matches('[data-show-me]') ? 'goal' : 'answer', act, () => !act.closest('.done'), id);
    for (const control of onShow(`${step} :is([data-scene], [data-line=next], [data-line=all])`))
      await timePress('button', control, undefined, `${id}: ${nameOf(control)}`);
  }
  onShow('lesson-checks')[0]?.scrollIntoView();
  // A hint, the solution and its picture, and then the next question.
  for (const place of [1, -1, 1, 0]) {
    const control = onShow('.card .actions button')
      .filter((each) => each.getRootNode().host.matches('lesson-checks'))
      .at(place);
    if (control) await timePress('check', control);
  }
  for (const control of onShow('#theme, .tools :is([data-whole], [data-restart])')) await timePress('button', control);
}

/** Searches, and makes a handout of the first three chapters. */
export async function useCover() {
  const { onShow, time, timePress } = window.probe;
  const [box] = onShow('#search input');
  for (const value of ['l', 'likelihood', '교차 엔트로피'])
    await time('cover', value, () => Object.assign(box, { value }).dispatchEvent(new Event('input')));
  for (const control of onShow('#handout summary')) await timePress('cover', control);
  for (const control of [...onShow('#handout legend input').slice(0, 3), ...onShow('#handout button')])
    await timePress('cover', control);
}
