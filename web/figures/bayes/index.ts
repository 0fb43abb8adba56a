import { defineFigure } from '../../figure-kit/figure.ts';
import { measure } from './measure.ts';
import { compact, parts } from './parts.ts';
import { view } from './view.ts';
import { words } from './words.ts';

export default defineFigure({ words, parts, compact, measure, view });
