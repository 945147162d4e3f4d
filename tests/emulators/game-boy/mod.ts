/** The one adapter between the checks and an emulator. Nothing outside this folder knows mGBA. */
export { type CallOptions, type CallResult, Cartridge, Pad } from "./cartridge.ts";
export type { Place, Where } from "./cartridge.ts";
export { type Register, SCREEN_HEIGHT, SCREEN_WIDTH, type Snapshot } from "./machine.ts";
export { startNewGame } from "./new-game.ts";
