import type { Readings } from '../../figure-kit/figure.ts';

/** Copies the figure's readings into a step's text. Other steps keep the numbers that they were left with. */
export function copyReadings(section: Element, readings: Readings): void {
  for (const slot of section.querySelectorAll<HTMLElement>('[data-live]')) {
    const text = readings[slot.dataset.live ?? ''] ?? '…';
    if (slot.textContent !== text) slot.textContent = text;
  }
  for (const passage of section.querySelectorAll<HTMLElement>('[data-when]'))
    passage.hidden = !readings.case?.split(' ').includes(passage.dataset.when ?? '');
}
