/** What the credits roll over: the champion flies home, back along the whole journey. */

import { secondAt } from "../../../../schema/light.ts";
import { DOWN, type Facing, LEFT, STEP_X, STEP_Y } from "../../../../schema/records/facing.ts";
import type { Billboard } from "../../../ui/display/billboard.ts";
import { glide, type Script } from "../../../base/script.ts";
import type { Place } from "../../../rules/save/whereabouts.ts";
import type { FieldContext } from "../../../world/context.ts";
import { saddled, speciesKnowing } from "../../../world/creatures/mount.ts";
import type { FlightLeg } from "../../../data/pack-data.ts";

/** For a game with no journey of its own: the bird flies over the room where it ends. */
const NO_JOURNEY: readonly FlightLeg[] = [["", 0, 0, DOWN, 68]];

/** The flight takes a day, from dawn to twilight. */
const [SETTING_OUT, HOMECOMING] = [secondAt(6, 15), secondAt(19, 15)];

const HEIGHT_PIXELS = 26;
const SADDLE_PIXELS = 7;
const FLAP_TICKS = 10;
const LANDING_TICKS = 128;
const HOME_PITCH = 72;

export class Flight {
  readonly legs: readonly FlightLeg[];
  readonly #game: FieldContext;
  readonly #bird: Billboard;
  readonly #sprite: number;
  /** The first of the party that can fly. Without one, the bird is the cartridge's sprite. */
  readonly #flier: ReturnType<typeof saddled> | undefined;
  #heading: Facing = DOWN;
  #ticks = 0;

  constructor(game: FieldContext) {
    this.#game = game;
    this.legs = game.data.pack.creditsFlight ?? NO_JOURNEY;
    this.#bird = game.display.takeBillboard();
    this.#sprite = game.data.find("sprite", "BIRD") ?? game.world.player.sprite;
    const species = speciesKnowing(game, "FLY");
    this.#flier = species === 0 ? undefined : saddled(game.data.figure(species));
  }

  /** Cuts to a leg. A cartridge that lacks its map stays where it is. */
  cutTo(leg: number): void {
    const { data, display, world } = this.#game;
    const [name, cellX, cellY, heading, pitch] = this.legs[leg];
    const map = data.find("map", name);
    if (map !== undefined) world.showWithoutPlayer({ map, cellX, cellY });
    this.#heading = heading;
    display.pitch = pitch;
    display.daylight.staged = SETTING_OUT + (HOMECOMING - SETTING_OUT) * leg / this.legs.length | 0;
  }

  /** Plays a tick, at half a walker's pace. */
  fly(): void {
    const { display } = this.#game;
    if (this.#ticks & 1) {
      display.cameraX += STEP_X[this.#heading];
      display.cameraY += STEP_Y[this.#heading];
    }
    this.#flap(0, HEIGHT_PIXELS, true);
  }

  /** Cuts to the player's own door, which is where the game goes on from. */
  cutToHome(): Place {
    const { data, display, progress, world } = this.#game;
    const { id, flyTo: [landing] } = data.map(progress.lastMap = data.newGame().lastMap);
    const home = { map: id, cellX: landing.cellX, cellY: landing.cellY };
    world.showWithoutPlayer(home);
    this.#heading = LEFT;
    this.#bird.hide();
    display.pitch = HOME_PITCH;
    display.daylight.staged = HOMECOMING;
    return home;
  }

  /** The bird sets the player down, and leaves. */
  *land(): Script {
    const { display, field, speaker } = this.#game;
    const swoop = (east: number) => this.#flap(east, east * east >> 8, east > 0);
    yield* glide(LANDING_TICKS, 0, LANDING_TICKS, swoop);
    field.face(DOWN);
    speaker.play("SFX_FLY");
    yield* glide(0, -LANDING_TICKS - 32, LANDING_TICKS, swoop);
    display.releaseBillboard(this.#bird);
  }

  #flap(east: number, height: number, ridden: boolean): void {
    const { display, world } = this.#game;
    const heading = this.#heading, flier = this.#flier;
    const beat = this.#ticks++ / FLAP_TICKS & 1;
    world.crowd.update(true);
    const x = display.cameraX + east, y = display.cameraY;
    this.#bird.move(x, y + 1, height + beat);
    if (flier) this.#bird.showCreature(flier.picture, heading, beat, flier.size);
    else this.#bird.show(this.#sprite, heading, beat);
    if (!ridden) return;
    if (flier) world.player.billboard.move(x, y + 1, height + beat + flier.seat);
    else world.player.billboard.move(x - 2 * STEP_X[heading], y - 3, height + beat + SADDLE_PIXELS);
    world.player.billboard.show(world.player.sprite, heading, 0);
  }
}
