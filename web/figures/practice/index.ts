import { defineFigure } from '../../figure-kit/figure.ts';
import type { Host } from '../../figure-kit/job.ts';
import scroller from '../../figure-kit/scroller.css';
import tables from '../../figure-kit/table.css';
import styles from '../../practice/practice.css';
import picker from './lesson-picker.css';
import { measure } from './measure.ts';
import { compact, parts } from './parts.ts';
import { Sitting } from './sitting.ts';
import type { State } from './state.ts';
import { view } from './view.ts';
import { words } from './words.ts';

export default defineFigure({
  words,
  styles: scroller + tables + styles + picker,
  parts,
  compact,
  job: (lab, host: Host<State>) => new Sitting(lab, host),
  measure,
  view,
});
