// The part of the page benchmark that runs in the page. It acts, and marks in the trace each frame that shows something.

export function installProbe(slowdown) {
  /** Longer than any pause that the page makes before it starts on something. */
  const QUIET_MS = 260;
  /** Something that plays on, such as training, is watched for this many frames. */
  const MOST_FRAMES = 60;
  const PATIENCE_MS = 300_000;
  const PROGRESS = 'progress, textarea[readonly]:placeholder-shown';
  /** Where Share draws its copies. */
  const UNSEEN = '.stage[inert]';

  // Work that is cut up by the clock must be cut as it would be on the slower processor.
  const [realTime, realFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  performance.now = () => slowdown * realTime();
  window.requestAnimationFrame = (draw) => realFrame((time) => draw(slowdown * time));
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  window.print = () => setTimeout(() => dispatchEvent(new Event('afterprint')));

  const roots = new Set();
  const isUnseen = (node) => {
    const element = node instanceof Element ? node : (node.parentElement ?? node.host);
    const { host } = node.getRootNode();
    return Boolean(element?.closest(UNSEEN) || (host && isUnseen(host)));
  };
  let hasChanged = false;
  const changes = new MutationObserver((records) => {
    hasChanged ||= records.some(({ target }) => !isUnseen(target));
  });
  function observe(root) {
    roots.add(root);
    changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    return root;
  }
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    return observe(attachShadow.call(this, options));
  };
  observe(document);

  /** In every shadow root too. */
  const all = (selector) =>
    [...roots].flatMap((root) => (root.isConnected ? [...root.querySelectorAll(selector)] : []));
  const onShow = (selector) => all(selector).filter((each) => each.checkVisibility() && !isUnseen(each));
  const isWorking = () =>
    all(`${UNSEEN} > *`).length > 0 || onShow('likelihood-lab').some(({ summary }) => summary?.busy);

  /** Until the page is at rest, and `isAwaited` is false. */
  async function watch(name, isAwaited) {
    const deadline = realTime() + PATIENCE_MS;
    let [lastActive, frames, isFirst] = [realTime(), 0, true];
    while (frames < 3 || (realTime() - lastActive < QUIET_MS && frames < MOST_FRAMES)) {
      if (realTime() > deadline) throw new Error(`The page never came to rest after "${name}".`);
      await new Promise(realFrame);
      const showsProgress = onShow(PROGRESS).length > 0;
      const isPending = showsProgress || isWorking() || isAwaited?.();
      if (isFirst || hasChanged || showsProgress) performance.mark('shown');
      if (isPending || hasChanged) lastActive = realTime();
      frames = isPending ? 0 : frames + 1;
      [hasChanged, isFirst] = [false, false];
    }
  }

  async function time(kind, name, act, isAwaited) {
    // In a task of its own, so that finding the control is off the clock.
    await new Promise((resume) => setTimeout(resume));
    performance.mark(`begin ${JSON.stringify({ kind, name })}`);
    act();
    await watch(name, isAwaited);
    performance.mark('end');
  }

  const nameOf = (control) =>
    (control.ariaLabel ?? (control.closest('label') ?? control).textContent).replace(/\s+/g, ' ').trim().slice(0, 40);

  function press(control) {
    if (!control.matches('option')) return control.click();
    control.selected = true;
    control.closest('select').dispatchEvent(new Event('change', { bubbles: true }));
  }

  const isLoading = () =>
    document.querySelector('.still') ||
    !(document.querySelector('likelihood-lab')?.summary ?? document.querySelector('.cover [role=slider]'));
  const isVisit = window === top && location.protocol === 'http:';

  window.probe = {
    opened: isVisit && time('opening', '', () => {}, isLoading),
    onShow,
    time,
    nameOf,
    timePress: (kind, control, isAwaited, name = nameOf(control)) => time(kind, name, () => press(control), isAwaited),
  };
}
