// The entry of dist/element.js, for bundlers. They can follow an import, but not a script's address.
import { fetchDigitsWith } from '../figures/digits/data.ts';
import './embed.ts';

fetchDigitsWith(() => import('virtual:digits'));
