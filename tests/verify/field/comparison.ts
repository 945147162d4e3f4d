/** The cartridge and the guest, put on the same cell and given the same buttons. */

import assert from "node:assert/strict";
import { story } from "../../../guest/script/mod.ts";
import { underpass } from "../../../games/red-blue/story/cerulean/houses.ts";
import { lifts } from "../../../games/red-blue/story/lifts.ts";
import { passages } from "../../../games/red-blue/story/passages.ts";
import { leagueGate } from "../../../games/red-blue/story/viridian/league-gate.ts";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { DIRECTIONS, type Facing } from "../../../schema/records/facing.ts";
import { recordsOf, TestGame } from "../../support/test-game.ts";
import { settle } from "../../../headless/tape/walk.ts";
import { Cartridge, startNewGame } from "../../emulators/game-boy/mod.ts";
import { rom, version } from "../reference.ts";
import { fixedMemory, ownerMemory } from "../battle/memory.ts";
import { comparable, partnerIn } from "../partner/memory.ts";
import { placePartner } from "../../../guest/world/partner-entrance.ts";

export const gen = importRom(rom);
export const records = recordsOf(gen);

/** `PLAYER_DIR_*` for each facing. */
const PLAYER_DIRECTIONS = [4, 8, 2, 1];

export const SPRITE_BYTES = 16;
const MOST_PEOPLE = 15;

const STANDING_ON_DOOR = 0x01; // wMovementFlags
const STANDING_ON_WARP = 0x04; // wMovementFlags
const NO_BATTLES = 0x10; // wStatusFlags4
const JOYPAD_TAKEN = 0xa0; // wStatusFlags5: disabled, or simulated
const NO_SLOPE = 0x08; // wStatusFlags7: in a trainer's battle, Cycling Road does not pull
const ROUTE_22_GATE_PASSED = 2;

/** Where each pass of the cartridge's loop begins, one frame before it reads the buttons. */
const PASS = "OverworldLoopLessDelay";

/** A lift's warps mean nothing until it has been entered from a floor. */
export const isLift = ({ name }: { name: string }) => name.endsWith("_ELEVATOR");

/** Only the scripts that decide where a warp leads. */
const passageStory = story([...passages, ...lifts, underpass, leagueGate]);

/** Nobody challenges a party, and nothing comes out of the grass. */
const peacefulStory = new Map(gen.maps.map(({ name }) => [
  name,
  { ...passageStory.get(name), isCalm: () => true, isUnwatched: () => true },
]));

/** A guest with no scene in its way, standing at `MAP:X,Y`. */
export function guestAt(warp: string, party?: string): TestGame {
  const guest = new TestGame(records, { warp, party }, peacefulStory);
  guest.game.scene.setStageOf("ROUTE_22_GATE", ROUTE_22_GATE_PASSED);
  return guest;
}

export class FieldComparison implements Disposable {
  readonly cartridge: Cartridge;
  guest!: TestGame;
  /** Whether people move by themselves. Set it before `place`. */
  wandering = false;
  /** Whether the cartridge runs every map's script, and not only those that the story has. */
  allScripts = false;
  readonly hasPartner: boolean;
  readonly #newGame;
  /** The frames that the cartridge has asked to wait, which leaves out those lost to a slow CPU. */
  #waitedFrames = 0;

  /** `withPartner`, in a game that has one, it walks too and is compared as well. */
  constructor({ withPartner = false } = {}) {
    this.hasPartner = withPartner && gen.partner !== null;
    const labels = labelsOf(version);
    const cartridge = this.cartridge = new Cartridge(rom, (name) => labels.get(name));
    startNewGame(cartridge);
    cartridge.run(60);
    cartridge.runUntil([PASS]);
    cartridge.write("wStatusFlags4", cartridge.read("wStatusFlags4") | NO_BATTLES);
    cartridge.write("wStatusFlags7", cartridge.read("wStatusFlags7") | NO_SLOPE);
    cartridge.write("wRoute22GateCurScript", ROUTE_22_GATE_PASSED);
    this.#newGame = cartridge.snapshot();

    cartridge.onExecute("DelayFrame", () => this.#waitedFrames++);
    cartridge.onExecute("CheckForceBikeOrSurf", () => cartridge.returnNow());
    cartridge.onExecute("UpdateNPCSprite.randomMovement", () => {
      if (!this.wandering) cartridge.returnNow();
    });
    const nothing = labels.get("RunMapScript.return").address;
    cartridge.onExecute("RunMapScript", () => {
      if (this.allScripts || passageStory.has(this.#mapName())) return;
      cartridge.write("wCurMapScriptPtr", [nothing & 0xff, nothing >> 8]);
    });
  }

  /** Starts both in a new game at `MAP:X,Y`. */
  place(warp: string, facing: Facing = 0): void {
    const { cartridge } = this;
    this.guest = guestAt(warp, this.hasPartner ? "PIKACHU:5" : undefined);
    const { world: { area, player: { cellX, cellY }, crowd }, progress, field } = this.guest.game;
    crowd.frozen = !this.wandering;
    field.face(facing);

    // The view's corner is two blocks up and left, in a map with a border of three.
    const stride = area.map.widthBlocks + 6;
    const view = cartridge.place("wOverworldMap").address +
      stride * ((cellY >> 1) + 1) + (cellX >> 1) + 1;
    cartridge.restore(this.#newGame);
    cartridge.write("wCurrentTileBlockMapViewPointer", [view & 0xff, view >> 8]);
    const ram = {
      wCurMap: area.map.id,
      wXCoord: cellX,
      wYCoord: cellY,
      wXBlockCoord: cellX & 1,
      wYBlockCoord: cellY & 1,
      wLastMap: progress.lastMap,
      wDestinationWarpID: 0xff,
      wMovementFlags: area.warpAt(cellX, cellY) ? STANDING_ON_WARP : 0,
      wSpritePlayerStateData1FacingDirection: facing * 4,
      wPlayerLastStopDirection: PLAYER_DIRECTIONS[facing],
      wCheckFor180DegreeTurn: 1,
    };
    for (const [label, value] of Object.entries(ram)) cartridge.write(label, value);
    if (this.hasPartner) {
      for (const [label, bytes, offset] of [...fixedMemory(progress), ...ownerMemory(progress)]) {
        cartridge.write(label, bytes, offset);
      }
      placePartner(this.guest.game);
    }
    cartridge.jump("EnterMap");
    this.pass(0);
  }

  /** Takes everyone but the player off the current map. */
  removePeople(): void {
    this.cartridge.write("wNumSprites", 0);
    for (const label of ["wSprite01StateData1", "wSprite01StateData2"]) {
      this.cartridge.write(
        label,
        new Uint8Array((MOST_PEOPLE - Number(this.hasPartner)) * SPRITE_BYTES),
      );
    }
    this.cartridge.write("wSpritePlayerStateData1CollisionData", 0);
    for (const person of this.guest.game.world.area.people) person.visible = false;
  }

  /** Runs the cartridge alone for one pass of its loop. */
  pass(buttons: number): void {
    assert.ok(this.cartridge.runUntil([PASS], { buttons }), "The cartridge left its loop");
  }

  /**
   * Gives both one turn, bump, step, hop or idle pass, and checks that they end up alike. With
   * `held`, the buttons stay down to the end of a step. Returns the ticks that each took.
   */
  move(buttons: number, held = false): { guest: number; cartridge: number } {
    const { cartridge, guest } = this;
    const from = guest.place;
    const [ticks, frames] = [guest.ops.length, this.#waitedFrames];

    guest.hold(buttons, buttons ? 1 : 2);
    while (guest.game.world.player.pace > 0) guest.hold(held ? buttons : 0);
    settle(guest);

    this.pass(buttons);
    while (cartridge.read("wWalkCounter") > 0) this.pass(held ? buttons : 0);
    // The pass that gives the pad back has already read it, so the guest gets an idle one too.
    if (this.#cartridgeIsBusy()) guest.hold(0, 2);
    while (this.#cartridgeIsBusy()) this.pass(0);

    this.assertAlike(`after buttons ${buttons} at ${from}`);
    return { guest: guest.ops.length - ticks, cartridge: this.#waitedFrames - frames };
  }

  assertAlike(when: string): void {
    const { cartridge, guest } = this;
    const pushed = PLAYER_DIRECTIONS.indexOf(cartridge.read("wPlayerMovingDirection"));
    const facing = pushed >= 0
      ? pushed
      : cartridge.read("wSpritePlayerStateData1FacingDirection") / 4;
    const theirs = `${this.#mapName()}:${cartridge.read("wXCoord")},${cartridge.read("wYCoord")}`;
    const ours = `${guest.place} ${guest.status().facing}`;
    assert.equal(ours, `${theirs} ${DIRECTIONS[facing]}`, `The guest differs ${when}`);
    // The cartridge is not forced onto its bicycle or the water here.
    if (!this.hasPartner || guest.game.progress.travel !== "walk") return;
    const partner = comparable(guest.game.progress.partner);
    assert.deepEqual(partner, partnerIn(cartridge), `The partner differs ${when}`);
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }

  #cartridgeIsBusy(): boolean {
    return (this.cartridge.read("wStatusFlags5") & JOYPAD_TAKEN) !== 0 ||
      (this.cartridge.read("wMovementFlags") & STANDING_ON_DOOR) !== 0;
  }

  #mapName(): string {
    const id = this.cartridge.read("wCurMap");
    return gen.maps.find((map) => map.id === id)?.name ?? `map ${id}`;
  }
}
