import { OPS } from "../../../schema/ops.ts";
import { FULL_VOLUME } from "../../../schema/sound/format.ts";
import type { Settings } from "../../rules/settings.ts";
import { NO_SIZE } from "./billboard.ts";
import { type Display, NO_TINT } from "./display.ts";

const PITCH_EASE_TICKS = 20;

/** Remembers what the core was told, and turns what has changed since into ops. */
export class Emitter {
  readonly #display: Display;
  readonly #settings: Settings;
  #cameraX = -1;
  #cameraY = -1;
  #tint = NO_TINT;
  #fade = 0;
  #volume = FULL_VOLUME;
  #figures = false;
  #pitch: number;
  #rung: number;

  constructor(display: Display, settings: Settings) {
    this.#display = display;
    this.#settings = settings;
    display.ops.write(OPS.reset);
    display.ops.write(OPS.quality, this.#rung = settings.rung);
    display.ops.write(OPS.pitch, this.#pitch = settings.pitch, 0);
  }

  /** Ends a tick, and returns how many words of ops it has. */
  emit(): number {
    const display = this.#display;
    const { ops, cameraX, cameraY, tint, fade } = display;
    const { rung, volume, figures } = this.#settings;
    const pitch = display.pitch ?? this.#settings.pitch;
    if (rung !== this.#rung) ops.write(OPS.quality, this.#rung = rung);
    if (volume !== this.#volume) ops.write(OPS.volume, this.#volume = volume);
    if (figures !== this.#figures) ops.write(OPS.figures, Number(this.#figures = figures));
    if (pitch !== this.#pitch) ops.write(OPS.pitch, this.#pitch = pitch, PITCH_EASE_TICKS);
    if (cameraX !== this.#cameraX || cameraY !== this.#cameraY) {
      ops.write(OPS.camera, this.#cameraX = cameraX, this.#cameraY = cameraY);
    }
    if (tint !== this.#tint) {
      this.#tint = tint;
      ops.write(OPS.tint, tint[0], tint[1], tint[2]);
    }
    if (fade !== this.#fade) ops.write(OPS.fade, this.#fade = fade);
    if (display.changes.count > 0) this.#emitBillboards();
    display.screen.emit(display.width, display.height, display.covered);
    return ops.finish();
  }

  #emitBillboards(): void {
    const { ops, changes } = this.#display;
    for (let index = 0; index < changes.count; index++) {
      const billboard = changes.billboards[index];
      const { entity, sprite, facing, pose, size } = billboard;
      if (billboard.restyled) {
        if (sprite === 0) ops.write(OPS.hideEntity, entity);
        else if (size === NO_SIZE) ops.write(OPS.entity, entity, sprite, facing, pose);
        else ops.write(OPS.creature, entity, sprite, facing, pose, size);
      }
      if (billboard.moved && sprite !== 0) {
        ops.write(OPS.moveEntity, entity, billboard.x, billboard.y, billboard.hop);
      }
      billboard.restyled = billboard.moved = false;
    }
    changes.count = 0;
  }
}
