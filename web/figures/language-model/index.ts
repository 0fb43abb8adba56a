import { defineFigure } from '../../figure-kit/figure.ts';
import type { Host } from '../../figure-kit/job.ts';
import { measure } from './measure.ts';
import { compact, parts } from './parts.ts';
import type { State } from './state.ts';
import styles from './styles.css';
import { Trainer } from './trainer.ts';
import { view } from './view.ts';
import { words } from './words.ts';

export default defineFigure({
  words,
  styles,
  parts,
  compact,
  job: (lab, host: Host<State>) => new Trainer(lab, host),
  measure,
  view,
});
