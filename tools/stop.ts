/** A failure that the user can act on. It is printed without a stack trace. */
export class Stop extends Error {}
