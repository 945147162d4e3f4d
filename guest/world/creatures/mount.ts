/** The creature that the player rides, over water or through the air. It changes no rule. */

import { DOWN, type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { type Figure, NO_FIGURE } from "../../data/game-data.ts";
import type { Billboard } from "../../ui/display/billboard.ts";
import type { WorldContext } from "../world.ts";
import { draughtOf, FULL_SIZE, growthOver, nearer } from "./size.ts";

/** Whatever its real height, a mount is drawn between these, so that the player fits on it. */
const LEAST_PIXELS = 18;
const MOST_PIXELS = 24;
/** The seat is this many 256ths of the way up it. */
const SEAT = 186;
const GROWTH = growthOver(12);

type MountParts = Pick<WorldContext, "data" | "display" | "progress" | "world">;

/** The species of the first of the party that knows a move, unless the `chosen` one does. Or 0. */
export function speciesKnowing(
  { data, progress: { party } }: Pick<WorldContext, "data" | "progress">,
  name: "SURF" | "FLY",
  chosen = 0,
): number {
  const move = data.find("move", name);
  let found = 0;
  for (let slot = 0; move !== undefined && slot < party.length; slot++) {
    const { moves, species } = party[slot];
    if ((found === 0 || species === chosen) && moves.includes(move)) found = species;
  }
  return found;
}

/** How a figure is drawn when ridden: its size, and its height and its seat's in pixels. */
export function saddled({ picture, height }: Figure) {
  const pixels = Math.min(Math.max(height, LEAST_PIXELS), MOST_PIXELS);
  return { picture, size: FULL_SIZE * pixels / height | 0, pixels, seat: pixels * SEAT >> 8 };
}

export class Mount {
  readonly billboard: Billboard;
  /** The species that last used Surf. A save does not hold it, and the partner comes first. */
  surfer = 0;
  /** While this is a species, it is under the player wherever a script shows them. */
  flier = 0;
  /** What is ridden, or 0. The last may still be shrinking away. */
  species = 0;
  readonly #game: MountParts;
  #figure = saddled(NO_FIGURE);
  #size = 0;
  #facing: Facing = DOWN;
  #ticks = 0;

  constructor(game: MountParts) {
    this.#game = game;
    this.billboard = game.display.takeBillboard();
  }

  /** Plays a tick, after the rules have. */
  tick(): void {
    const { data, progress, world: { player } } = this.#game;
    const isWanted = this.flier !== 0 || progress.travel === "surf";
    if (!isWanted && this.#size === 0 && player.seat === 0) return;
    const species = isWanted && player.billboard.sprite !== 0
      ? this.flier ||
        speciesKnowing(this.#game, "SURF", this.surfer || data.battleData.partnerSpecies)
      : 0;
    if (species !== this.species) this.#become(species);
    this.#size = nearer(this.#size, species === 0 ? 0 : this.#figure.size, GROWTH);
    this.#seatRider(species === 0 ? 0 : this.#carry());
    if (this.#size === 0) return this.billboard.hide();
    const pose = this.flier !== 0 || player.pace !== 0 ? this.#ticks++ >> 3 & 3 : 0;
    this.billboard.showCreature(this.#figure.picture, this.#facing, pose, this.#size);
  }

  #become(species: number): void {
    this.species = species;
    if (species === 0) return;
    this.#figure = saddled(this.#game.data.figure(species));
    this.#size = 0;
  }

  /** Goes where the player is, and returns how high they should sit. */
  #carry(): number {
    const { area, player } = this.#game.world;
    const { billboard, cellX, cellY, facing } = player;
    const draught = this.flier === 0 ? draughtOf(this.#figure.pixels) : 0;
    const aheadX = cellX + STEP_X[facing], aheadY = cellY + STEP_Y[facing];
    // It waits in the water for a player who has yet to leave the bank.
    const waits = this.flier === 0 && !area.has(cellX, cellY, TRAITS.water) &&
      area.has(aheadX, aheadY, TRAITS.water);
    this.#facing = facing;
    if (waits) this.billboard.move(aheadX << 4, aheadY << 4, -draught);
    else this.billboard.move(billboard.x, billboard.y, player.lift - draught);
    return waits && player.pace === 0 ? 0 : this.#figure.seat - draught;
  }

  /** A pixel a tick. */
  #seatRider(seat: number): void {
    const { player } = this.#game.world;
    if (seat === player.seat) return;
    player.seat = nearer(player.seat, seat, 1);
    player.billboard.move(player.billboard.x, player.billboard.y, player.lift + player.seat);
  }
}
