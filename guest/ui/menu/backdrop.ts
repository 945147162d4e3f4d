import { FIRST_FRONT_SLOT } from "../../../schema/pictures.ts";
import { panelFill } from "../display/sprites.ts";
import type { Ui } from "../context.ts";

/** The two slots just under the grid. */
export const BACKDROP_SLOT = FIRST_FRONT_SLOT - 2;
export const PAPER_SLOT = BACKDROP_SLOT + 1;

/**
 * Lays a sheet of paper under the grid, for a screen that fills the Game Boy's. The world shows
 * dimly at its sides, but a battle is hidden, since its panels reach that far.
 */
export function drawBackdrop(game: Ui): void {
  drawBackdropSides(game, BACKDROP_SLOT);
  game.display.sprites.panel(PAPER_SLOT, -4, 8, 168, 136, panelFill(0, 0));
}

/** The backdrop without its paper. */
export function drawBackdropSides({ display: { showsArena, sprites } }: Ui, slot: number): void {
  sprites.panel(slot, -40, 8, 240, 136, showsArena ? panelFill(0, 1) : panelFill(0, 3, 96));
}
