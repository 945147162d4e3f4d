import { OPS } from "../../../schema/ops.ts";
import { SUBSTITUTE_PICTURE, WASHES } from "../../../schema/pictures.ts";
import { SCREEN_WIDTH } from "../../../schema/view.ts";
import { alongside, delay, type Script } from "../../base/script.ts";
import type { Portrait, Side } from "../../rules/battle/events.ts";
import type { Ui } from "../../ui/context.ts";

/** Offsets are in the picture's pixels, sizes in 256ths and `lean` in degrees, towards the foe. */
export interface Pose {
  readonly forward: number;
  readonly up: number;
  readonly width: number;
  readonly height: number;
  readonly lean: number;
}

export const STANDING: Pose = { forward: 0, up: 0, width: 256, height: 256, lean: 0 };
export const SPECK: Pose = { ...STANDING, width: 0, height: 0 };
export const THROWING: Pose = { ...STANDING, forward: 5, lean: 12 };
/** The height of the tallest picture. */
export const PICTURE_PIXELS = 56;
/** Far enough back to be off a console's screen in any shot. */
const OFFSTAGE = -170;

const MINIMIZED_SIZE = 80;
const GUISE_PICTURES: Partial<Record<Portrait["guise"], string>> = {
  ghost: "GhostPic",
  substitute: SUBSTITUTE_PICTURE,
};

/** A figure that stands in the arena. */
export class Actor {
  /** The species that it shows, or 0 for a person. */
  species = 0;
  guise: Portrait["guise"] = "itself";
  readonly #game: Ui;
  readonly #side: Side;
  readonly #mark: number;
  #picture = 0;
  #pose = STANDING;

  constructor(game: Ui, side: Side, role: "fighter" | "trainer" = "fighter") {
    this.#game = game;
    this.#side = side;
    this.#mark = (side === "player" ? 0 : 1) + (role === "trainer" ? 2 : 0);
  }

  /** Where it is out of sight, however wide the viewport. */
  get offstage(): Pose {
    const screens = Math.max(1, this.#game.display.width / SCREEN_WIDTH);
    return { ...this.#pose, forward: OFFSTAGE * screens | 0 };
  }

  /** Stands a person here, or nobody for picture 0. */
  wear(picture: number, pose = STANDING): void {
    this.species = 0;
    this.guise = "itself";
    this.#picture = picture;
    this.show();
    this.pose(pose);
  }

  /** Stands a fighter here. It changes nothing if that is how it is dressed already. */
  dress({ species, guise }: Pick<Portrait, "species" | "guise">, pose = STANDING): void {
    if (species === this.species && guise === this.guise) return;
    const { data } = this.#game;
    this.species = species;
    this.guise = guise;
    this.#picture = data.picture(GUISE_PICTURES[guise] ?? "") || data.likeness(species, "front");
    this.restore();
    this.pose(pose);
  }

  /** Undoes whatever an animation has left. */
  restore(): void {
    if (this.guise === "hidden") this.hide();
    else this.show();
    this.pose(STANDING);
  }

  show(wash: number = this.guise === "substitute" ? WASHES.leaf : WASHES.own): void {
    this.#game.display.ops.write(OPS.actor, this.#mark, this.#picture, wash);
  }

  hide(): void {
    this.#game.display.ops.write(OPS.actor, this.#mark, 0, 0);
  }

  pose(changes: Partial<Pose>): void {
    const { forward, up, width, height, lean } = this.#pose = { ...this.#pose, ...changes };
    const size = this.guise === "minimized" ? MINIMIZED_SIZE : 256;
    const east = this.#side === "player" ? 1 : -1;
    this.#game.display.ops.write(
      OPS.poseActor,
      this.#mark,
      east * forward,
      up,
      width * size >> 8,
      height * size >> 8,
      east * lean,
    );
  }

  /** Walks a trainer back from where their fighter stands, or up to there again. */
  retreat(back: boolean, ticks: number): Script {
    this.#game.display.ops.write(OPS.retreat, this.#mark, Number(back), ticks);
    return alongside(
      delay(ticks),
      (tick) => this.pose({ up: tick < ticks - 1 ? tick >> 2 & 1 : 0 }),
    );
  }

  /** Moves to a pose, quickly at first and then more slowly. */
  *move(changes: Partial<Pose>, ticks: number): Script {
    const from = this.#pose, to = { ...this.#pose, ...changes };
    for (let left = ticks - 1; left >= 0; left--) {
      const eased = (part: keyof Pose) =>
        to[part] + ((from[part] - to[part]) * left * left / (ticks * ticks) | 0);
      this.pose({
        forward: eased("forward"),
        up: eased("up"),
        width: eased("width"),
        height: eased("height"),
        lean: eased("lean"),
      });
      yield;
    }
  }
}
