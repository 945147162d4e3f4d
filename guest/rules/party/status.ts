/** The bits of a creature's status byte. Those of `sleep` count the turns that are left. */
export const STATUS = {
  sleep: 0x07,
  poison: 0x08,
  burn: 0x10,
  freeze: 0x20,
  paralysis: 0x40,
} as const;

/** Asleep or frozen. */
export function isHelpless(status: number): boolean {
  return (status & (STATUS.sleep | STATUS.freeze)) !== 0;
}
