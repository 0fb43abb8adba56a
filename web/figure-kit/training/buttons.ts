import { button } from '../../controls/buttons.ts';
import type { ViewContext } from '../figure.ts';
import { common } from '../words.ts';
import type { Training } from './training.ts';
import { trainingWords } from './words.ts';

interface Progress {
  steps: number;
  /** It is still working its way to the scene's step. */
  isBehind: boolean;
}

/** Train, which turns into Pause; Rewind; and `goTo`, for any other button that picks a step. */
export function trainingButtons<State extends { steps: number }>(
  { state, set, language }: Pick<ViewContext<State>, 'state' | 'set' | 'language'>,
  trainer: Training<State>,
  run: Progress | undefined,
  isStuck: boolean,
) {
  const w = trainingWords[language];
  function goTo(steps: number): void {
    trainer.setRunning(false);
    set({ steps } as Partial<State>);
  }
  function train(): void {
    // This ends a transition, which would keep putting the steps back.
    set({});
    trainer.setRunning(true);
  }
  return {
    goTo,
    train:
      trainer.running || run?.isBehind
        ? button(common[language].pause, () => goTo(run?.steps ?? 0), { primary: true })
        : button(w.train, train, { primary: true, disabled: isStuck }),
    rewind: button(w.restart, () => goTo(0), { disabled: state.steps === 0 }),
  };
}
