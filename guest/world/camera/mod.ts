/**
 * Steers the field's camera. It is presentation: all that it gives the rules is the pad's
 * directions, and with `mapDirections` it leaves those alone too.
 */

import { type BootOptions, BUTTONS } from "../../../schema/host.ts";
import { OPS } from "../../../schema/ops.ts";
import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../../schema/records/facing.ts";
import { type CameraKind, CAMERAS, MOST_TILT, turnSteps } from "../../../schema/view.ts";
import type { StateStack } from "../../base/state-stack.ts";
import { FADE_BLACK, FADE_WHITE } from "../../ui/display/display.ts";
import { GAP } from "../../ui/view/layout.ts";
import type { Area } from "../area.ts";
import type { Field } from "../field.ts";
import type { Walker } from "../walker.ts";
import type { WorldContext } from "../world.ts";
import { Attention } from "./attention.ts";
import { facingAt, QUARTER, YAWS } from "./bearings.ts";
import { Look } from "./look.ts";
import { RelativePad } from "./pad.ts";
import { wayOn } from "./way-on.ts";
import { BRISK, GENTLE, Yaw } from "./yaw.ts";
import { Zoom } from "./zoom.ts";

const SIDEWAYS = BUTTONS.LEFT | BUTTONS.RIGHT;
const PAD = BUTTONS.UP | BUTTONS.DOWN | SIDEWAYS;

export const GLIDE_TICKS = 30;
/** Third person swings round behind a player who has walked one way for this long. */
const SWING_AFTER_TICKS = 40;

type CameraParts = Pick<WorldContext, "display" | "joypad" | "settings" | "world"> & {
  readonly field: Field;
  readonly stack: StateStack;
};

export class FieldCamera {
  readonly #game: CameraParts;
  readonly #storeSettings: () => void;
  readonly #keepsToMap: boolean;
  readonly #look: Look;
  readonly #zoom: Zoom;
  readonly #attention: Attention;
  readonly #pad = new RelativePad();
  /** The diorama keeps its own turn while a close camera is in use. */
  readonly #dioramaYaw = new Yaw();
  readonly #closeYaw = new Yaw();
  #kind: CameraKind;
  /** Only until the first tick. */
  #givenYaw: number | undefined;
  #tilt = 0;
  /** These are as the last tick left them. */
  #area: Area | undefined;
  #heading: Facing = DOWN;
  #isStaged = false;
  #wasBlank = true;
  #wasAtRest = false;
  #walkedTicks = 0;

  constructor(game: CameraParts, input: Int32Array, options: BootOptions, store: () => void) {
    this.#game = game;
    this.#storeSettings = store;
    this.#keepsToMap = options.mapDirections ?? false;
    this.#look = new Look(input);
    this.#zoom = new Zoom(game.settings, store);
    this.#attention = new Attention(game.display.view, game.world.player);
    this.#kind = game.settings.camera;
    if (options.yaw !== undefined) this.#dioramaYaw.cutTo(this.#givenYaw = turnSteps(options.yaw));
  }

  /** Frames someone with the player, until the scene ends or turns to another. */
  attend(person: Pick<Walker, "billboard">): void {
    if (person !== this.#game.world.player) this.#attention.person = person;
  }

  /** Begins a tick, and returns the buttons that are not the camera's. */
  takeButtons(buttons: number, isRepeat: boolean): number {
    const look = this.#look;
    const left = look.read(buttons, this.#kind === "diorama");
    const { display } = this.#game;
    const isFixed = this.#isStaged || display.showsArena;
    if (display.showsArena && look.turn !== 0 && !isRepeat) display.ops.write(OPS.steer, look.turn);
    if (isRepeat || isFixed) look.turn = look.tilt = look.zoom = 0;
    if (isFixed) look.isTapped = false;
    return left;
  }

  /** Before the rules play: sets `joypad.onMap`. */
  steer(isRepeat: boolean): void {
    const { field, joypad, stack, world } = this.#game;
    const kind = this.#kind, yaw = this.#yaw;
    let pad = joypad.down & PAD;
    if (this.#keepsToMap) return void (joypad.onMap = pad);
    if (kind === "first") {
      const isTurning = stack.depth === 1 && !isRepeat;
      const quarters = isTurning ? this.#pad.turnOf(pad, pad & ~joypad.downBefore) : 0;
      if (quarters !== 0) yaw.aimAt(yaw.ahead + quarters * QUARTER, BRISK);
      pad &= ~SIDEWAYS;
      // So that A finds what is ahead in the view.
      const facing = facingAt(yaw.ahead);
      this.#wasAtRest = field.isAtRest && this.#area === world.area;
      if (this.#wasAtRest && world.player.facing !== facing) field.face(this.#heading = facing);
    }
    joypad.onMap = this.#pad.onMap(pad, yaw.ahead, kind !== "diorama");
  }

  /** After they have: tells the core where the view is. */
  follow(): void {
    const { display, settings, stack, world } = this.#game;
    const { view, fade } = display;
    const look = this.#look;
    const isBlank = fade === FADE_BLACK || fade === FADE_WHITE;
    const isCut = isBlank || this.#wasBlank;
    this.#wasBlank = isBlank;
    const hasArrived = world.area !== this.#area && isCut;
    this.#area = world.area;
    const isStaged = display.pitch !== undefined;
    if (stack.depth === 1 || hasArrived || isStaged) this.#attention.person = undefined;

    if (look.isTapped) {
      settings.camera = CAMERAS[(CAMERAS.indexOf(settings.camera) + 1) % CAMERAS.length];
      this.#storeSettings();
    }
    const kind = isStaged ? "diorama" : settings.camera;
    const isNewShot = kind !== this.#kind || isStaged !== this.#isStaged;
    if (isNewShot || hasArrived) this.#begin(kind, isStaged, isCut);
    const isFramed = this.#attention.tick(isCut);

    const yaw = this.#yaw;
    let zoom = this.#zoom.tick(kind === "diorama" ? look.zoom : 0);
    if (look.turn !== 0) yaw.turnBy(look.turn);
    if (isStaged) {
      zoom = view.stagedZoom;
      if (isCut) yaw.now = view.stagedYaw;
      yaw.approach(view.stagedYaw);
    } else if (kind !== "diorama") this.#followClosely(isFramed);
    else {
      if (!look.isHeld) yaw.snap(look.isByDrag);
      yaw.approach(yaw.goal);
    }
    view.turnTo(yaw.now, isCut ? 0 : 1);
    view.placeCompass(yaw.now === 0 || isStaged ? -1 : display.covered + GAP, GAP);
    view.tiltTo(this.#tilt, isCut ? 0 : 1);
    view.zoomTo(zoom, isCut ? 0 : look.zoom !== 0 ? 1 : GLIDE_TICKS);
  }

  get #yaw(): Yaw {
    return this.#kind === "diorama" ? this.#dioramaYaw : this.#closeYaw;
  }

  /** A close camera begins by looking the way that the player does, or after a warp can go. */
  #begin(kind: CameraKind, isStaged: boolean, isCut: boolean): void {
    const { display: { view }, world: { area, player } } = this.#game;
    this.#kind = kind;
    this.#isStaged = isStaged;
    this.#heading = this.#headingNow();
    this.#tilt = this.#walkedTicks = 0;
    const yaw = this.#yaw;
    const way = isCut ? wayOn(area, player, this.#heading) : this.#heading;
    yaw.aimAt(kind === "diorama" ? yaw.goal : this.#givenYaw ?? YAWS[way], BRISK);
    yaw.now = isCut ? yaw.goal : view.yaw;
    this.#givenYaw = undefined;
    view.use(kind, isCut ? 0 : GLIDE_TICKS);
  }

  #followClosely(isFramed: boolean): void {
    const { stack, world: { player } } = this.#game;
    const look = this.#look, yaw = this.#closeYaw;
    const heading = this.#headingNow();
    const hasTurned = heading !== this.#heading;
    const isWalking = player.pace !== 0;
    this.#heading = heading;
    if (look.tilt !== 0) {
      this.#tilt = Math.min(Math.max(this.#tilt + look.tilt, -MOST_TILT), MOST_TILT);
    }
    if (isFramed && look.turn !== 0) {
      this.#attention.person = undefined;
      return yaw.cutTo(yaw.now);
    }

    if (this.#kind === "third") {
      this.#walkedTicks = hasTurned || look.isHeld ? 0 : this.#walkedTicks + (isWalking ? 1 : 0);
      const isDue = isWalking && this.#walkedTicks >= SWING_AFTER_TICKS;
      if (isDue && YAWS[heading] !== yaw.ahead) yaw.aimAt(YAWS[heading], GENTLE);
    } else if (stack.depth > 1 ? isWalking || hasTurned : hasTurned && !this.#wasAtRest) {
      // The pad's own steps are not followed, so that the player can walk backwards.
      yaw.aimAt(YAWS[heading], BRISK);
    } else if (isWalking && !look.isHeld && !this.#keepsToMap) {
      if (yaw.goal !== yaw.ahead) yaw.aimAt(yaw.ahead, GENTLE);
      this.#tilt -= this.#tilt >> 3 || Math.sign(this.#tilt);
    }
    const isOverShoulder = this.#kind === "third";
    const attends = isFramed && !isWalking;
    yaw.approach(attends ? this.#attention.bearing(isOverShoulder, yaw.goal) : yaw.goal);
  }

  /** The way that the player goes or was last turned, whatever whirling their sprite does. */
  #headingNow(): Facing {
    const { field, world: { player: { cellX, cellY, targetX, targetY } } } = this.#game;
    if (targetX !== cellX) return targetX < cellX ? LEFT : RIGHT;
    if (targetY !== cellY) return targetY < cellY ? UP : DOWN;
    return field.lastPushed;
  }
}
