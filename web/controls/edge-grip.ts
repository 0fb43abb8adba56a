import { svg } from 'lit-html';

/** A slim handle for the edge between two rectangles, which hides little of either. */
export const EDGE_GRIP = svg`<rect class="halo" x="-9" y="-14" width="18" height="28" rx="9" />
  <rect class="knob filled" x="-2" y="-9" width="4" height="18" rx="2" />`;
