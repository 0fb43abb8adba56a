/** The course's unfair die, as the parameters of a categorical distribution. */
export const LOADED = { p: [0.1, 0.1, 0.15, 0.15, 0.15, 0.35] };
