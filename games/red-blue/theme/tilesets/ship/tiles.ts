/** The tiles that both the ship's terrain and its things name. */

export const BLACK = 0x01;
export const BULKHEAD = 0x10;
export const DECK = 0x04;
export const TABLE_TOP = 0x2c;
export const CABIN_FLOOR = [[0x0d, 0x1d], [0x1d, 0x0d]];

/** Cabins have walls to their south as well, so all are low. */
export const BULKHEAD_HEIGHT = 17;
