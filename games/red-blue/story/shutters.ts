/** The blocks of the doors in Silph Co., the Mansion and Blaine's gym, by the side that they bar. */
export const SHUTTERS = {
  north: { shut: 0x54, open: 0x0e },
  south: { shut: 0x2d, open: 0x0e },
  east: { shut: 0x5f, open: 0x0e },
} as const;
