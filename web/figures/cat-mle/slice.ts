import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { LikelihoodCurve } from '../../engine/index.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve } from '../../plot/marks.ts';
import { panel, pinned } from '../../plot/panel.ts';
import { notched } from './notch.ts';

interface Slice {
  parameter: Quantity;
  /** The parameter's MLE. */
  best: number;
  along: LikelihoodCurve;
  axes: { x: string; y: string };
  /** Another panel has the handle that takes the keyboard. */
  twin: boolean;
  /** Only the top of the hill is plotted. */
  close?: boolean;
}

export function slicePanel(cell: Cell, logLikelihood: number, { parameter, best, along, axes, twin, close }: Slice) {
  const f = panel(cell, [parameter.range.min, parameter.range.max], close ? [-165, -90] : [-320, -80]);
  const ticks = close ? [-150, -125, -100] : [-300, -200, -100];
  return {
    marks: [
      yAxis(f, axes.y, { ticks: f.bottom - f.top > 60 ? ticks : ticks.filter((_, i) => i !== 1) }),
      xAxis(f, axes.x),
      curve(f, { x: along.x, y: along.logLikelihood, role: 'data' }),
    ],
    handles: handle({ at: pinned(f, parameter.value, logLikelihood), x: [parameter, notched(f.x, best)], twin }),
  };
}
