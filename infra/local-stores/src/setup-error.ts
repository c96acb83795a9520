/** Something on this machine needs its operator. The message says what, and is shown without a stack. */
export class SetupError extends Error {}
