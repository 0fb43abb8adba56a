import { defineFigure } from '../../figure-kit/figure.ts';
import { measure } from './measure.ts';
import { compact, parts } from './parts.ts';
import styles from './styles.css';
import { view } from './view.ts';
import { words } from './words.ts';

export default defineFigure({ words, styles, parts, compact, measure, view });
