export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
/** Held to leave the briefing. */
export const READY = 16;
export const INPUT_BITS = 5;
