import { defineFigure } from '../figure.ts';
import { measure } from './measure.ts';
import { declaration } from './state.ts';
import { view } from './view.ts';
import { words } from './words.ts';

export const repeat = defineFigure({ words, declaration, measure, view });
