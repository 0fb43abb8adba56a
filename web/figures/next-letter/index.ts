import { defineFigure } from '../../figure-kit/figure.ts';
import type { Host } from '../../figure-kit/job.ts';
import { Texts } from '../../figure-kit/texts/texts.ts';
import { measure } from './measure.ts';
import { compact, parts } from './parts.ts';
import type { State } from './state.ts';
import styles from './styles.css';
import { view } from './view.ts';
import { words } from './words.ts';

export default defineFigure({
  words,
  styles,
  parts,
  compact,
  // Guesses belong to the text that they were made on.
  job: (lab, host: Host<State>) => new Texts(lab, { ...host, set: (patch) => host.set({ ...patch, guesses: '' }) }),
  measure,
  view,
});
