// Runs in the head, so that the page is never painted in the wrong theme, or with every step open.
import { isTooOld } from '../../loader/too-old.ts';
import { preferredTheme, showTheme } from './preferences.ts';

showTheme(preferredTheme());
document.documentElement.classList.toggle('scripted', !isTooOld());
