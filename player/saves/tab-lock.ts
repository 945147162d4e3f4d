import type { CartridgeId } from "../../schema/releases.ts";

/// <reference lib="dom" />
/** One tab at a time plays a cartridge, so that none saves over another's game. */

/** Browsers have locks only on HTTPS and localhost. Elsewhere a clash sets one of the saves aside. */
const { locks } = navigator as Partial<Navigator>;
const nameOf = (cartridge: CartridgeId) => `voxelmon/${cartridge}`;

/**
 * Returns what gives the lock back, or nothing if another tab has it. `onLost` is called if another
 * tab takes it away, as `steal` does.
 */
export function lockCartridge(
  cartridge: CartridgeId,
  steal: boolean,
  onLost: () => void,
): Promise<(() => void) | undefined> {
  return new Promise((answer) => {
    if (!locks) return answer(() => {});
    let isHeld = false;
    locks.request(nameOf(cartridge), steal ? { steal } : { ifAvailable: true }, (lock) => {
      isHeld = lock !== null;
      return isHeld ? new Promise<void>(answer) : answer(undefined);
      // Where storage is blocked so are locks, and there is no save to fight over.
    }).catch(() => isHeld ? onLost() : answer(() => {}));
  });
}

/** Waits until no tab has the lock. */
export async function cartridgeFreed(cartridge: CartridgeId): Promise<void> {
  await locks?.request(nameOf(cartridge), () => {});
}
