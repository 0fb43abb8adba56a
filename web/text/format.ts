// Numbers as a book prints them. Korean and English write them alike.

/** Formats are slow to make and are used on every frame, so each is kept under its number of digits. */
function printer(options: (digits: number) => Intl.NumberFormatOptions): (value: number, digits: number) => string {
  const formats: Intl.NumberFormat[] = [];
  return (value, digits) => {
    formats[digits] ??= new Intl.NumberFormat('en-US', options(digits));
    // Zero has no sign. `signDisplay: 'negative'` would see to that, but throws in Firefox 115.
    return formats[digits]
      .format(value)
      .replace(/^-(?=[0.%]+$)/, '')
      .replace('-', '−');
  };
}
const exactly = printer((digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits }));
const atMost = printer((digits) => ({ maximumFractionDigits: digits }));
const toFigures = printer((digits) => ({ maximumSignificantDigits: digits }));
const inPercent = printer((digits) => ({ style: 'percent', maximumFractionDigits: digits }));

/** With exactly this many decimals: −99.717. */
export const fixed = (value: number, decimals = 3): string => exactly(value, decimals);

/** With no trailing zeros: 0.5, or 350,757. A value too small for its decimals is never shown as 0. */
export function short(value: number, decimals = 4): string {
  if (value !== 0 && (Math.abs(value) < 10 ** -decimals || Math.abs(value) >= 1e15)) return significant(value);
  return atMost(value, decimals);
}

/** A probability. A rounded one keeps its zeros, and only certainty is shown as 1: ln(1 − p) tells them apart. */
export function chance(p: number, decimals = 3): string {
  const rounded = Number(p.toFixed(decimals));
  if (rounded === 1 && p < 1) return chance(p, decimals + 1);
  return Math.abs(rounded - p) < 1e-15 || p < 10 ** -decimals ? short(p, decimals) : fixed(p, decimals);
}

/** A probability in at most five characters, for a narrow column. */
export const briefChance = (p: number): string => (p > 0 && p < 0.001 ? '≈0' : chance(p).slice(0, 5));

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '< 0.1%';
  if (share > 0.999 && share < 1) return '> 99.9%';
  return inPercent(share, 1);
}

export function powerOfTen(exponent: number): string {
  const raised = [...String(exponent)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');
  return `10${raised.join('')}`;
}

/** A number given by its natural log, so that it may lie far outside a double's range. */
export function fromLog(log: number): string {
  if (!Number.isFinite(log)) return log < 0 ? '0' : '∞';
  if (log === 0) return '1';
  let exponent = Math.floor(log / Math.LN10);
  let mantissa = Math.exp(log - exponent * Math.LN10);
  if (mantissa >= 9.995) [mantissa, exponent] = [1, exponent + 1];
  if (exponent < -3 || exponent > 5) return `${fixed(mantissa, 2)}\u00a0×\u00a0${powerOfTen(exponent)}`;
  return fixed(Math.exp(log), Math.max(0, 2 - exponent));
}

/** To three significant figures: 0.108, or 1.93 × 10⁻⁴. */
export const significant = (value: number): string => (value < 0 ? '−' : '') + fromLog(Math.log(Math.abs(value)));

/**
 * A number in any units, to so many significant figures, or to more if that is what it takes to show `resolution`.
 * It has no trailing zeros: 2.724, 10,000,000.2 or 1.5 × 10⁻⁹.
 */
export function precise(value: number, figures = 4, resolution = Infinity): string {
  if (!Number.isFinite(value) || value === 0) return short(value);
  const order = Math.floor(Math.log10(Math.abs(value)));
  const digits = Math.min(15, Math.max(figures, order + 1 - Math.floor(Math.log10(resolution)) || 0));
  if (order >= -4 && order < Math.max(7, digits)) return toFigures(value, Math.max(digits, order + 1));
  return scientific(value, digits);
}

/** With no trailing zeros: 1.5 × 10⁷. */
export function scientific(value: number, figures: number): string {
  const [mantissa, exponent] = value.toExponential(figures - 1).split('e');
  return `${short(Number(mantissa), 15)}\u00a0×\u00a0${powerOfTen(Number(exponent))}`;
}

/** In brackets wherever a sign or a product would run into what stands before it. */
export const term = (text: string): string => (/[−×]/.test(text) ? `(${text})` : text);
