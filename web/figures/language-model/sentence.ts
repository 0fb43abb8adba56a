// The live sentence speaks of the score, of training or of the die, whichever is on show, in that order.
import { joined } from '../../figure-kit/sentences.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import { short } from '../../text/format.ts';
import type { Numbers, Summary } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export function sentence({ language, shows }: Context, numbers: Numbers, run: Summary): string {
  const { text, best, latest, writing, score, readings } = numbers;
  const w = words[language];
  if (!text || !best || !latest || !writing || !score) return w.catchingUp(short(run.steps), short(run.goal));
  const unit = unitWords(language, text.isJamo);
  if (shows('score')) return score.loss.impossible > 0 ? w.hasImpossible : w.score(readings, unit);
  const lacking = (shows('writing') || shows('die')) && writing.lacksLetter && w.lacksLetter;
  if (!shows('loss') && (shows('die') || shows('writing')))
    return joined(writing.rolled ? w.lastRoll(readings, unit) : w.noRoll(readings, unit), lacking);
  const isAhead = latest.heldOut.bitsPerLetter < best.heldOut.bitsPerLetter;
  return joined(
    latest.steps === 0 ? w.untrained(readings, unit) : w.learning(readings, unit),
    !latest.isExact && w.estimate,
    // An estimate may be on the wrong side of the line.
    shows('counts') && latest.isExact && latest.steps > 0 && (isAhead ? w.ahead : w.behind)(readings),
    lacking,
  );
}
