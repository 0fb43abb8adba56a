import { load } from '../../dist/index.js';

/** The built package, with the real WASM. */
export const lab = await load();
