/** The distribution that every sample is drawn from. */
export const TRUTH = { mu: 4, sigma: 0.5 };
