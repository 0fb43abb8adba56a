import { formulaChunk } from '../../element/formula-font.ts';
import { tierOf } from '../../element/tier.ts';
import { catalogue } from '../../figures/catalogue.ts';
import type { Attributes } from '../draft.ts';

const chunksOf = (id: string): string[] => [id, formulaChunk(id), ...(catalogue[id]?.chunks ?? [])];

/** All that a figure can come to ask for, if it has no Share button. */
export function chunksFor(attributes: Attributes): string[] {
  const { figure = '', derivation } = Object.fromEntries(attributes);
  const figures = [figure, ...(catalogue[figure]?.nests ?? [])];
  return [
    `${tierOf(figure)}-core`,
    ...figures.flatMap(chunksOf),
    ...(derivation ? ['derivations', `${figure}-wordings`] : []),
  ];
}
