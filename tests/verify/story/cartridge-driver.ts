/** The cartridge as a tape's driver, so that one tape can play it and the guest alike. */

import { GameData } from "../../../guest/data/game-data.ts";
import { TRAVELS } from "../../../guest/rules/progress.ts";
import { readGrid } from "./grid-reading.ts";
import type { Driver } from "../../../headless/tape/driver.ts";
import type { Mode, Status } from "../../../schema/host.ts";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "../../../schema/gen/picture.ts";
import { DIRECTIONS } from "../../../schema/records/facing.ts";
import { LAST_MAP, NO_TOGGLE } from "../../../schema/records/map.ts";
import { EVENT_BYTES, STAGE_BYTES, TOGGLE_BYTES } from "../../../schema/records/new-game.ts";
import type { Observation } from "../../../schema/observation.ts";
import { startNewGame } from "../../emulators/game-boy/mod.ts";
import { isYellow } from "../pack.ts";
import { GameBoy } from "../save/game-boy.ts";
import { hushCartridge, isSounding, listenToCartridge } from "../sound/cue-log.ts";
import { cartridgeFoe, TRAINER_BATTLE } from "./foes.ts";
import { stillRecords } from "./calm-game.ts";
import { SceneCues } from "./scene-cues.ts";
import { partnerInSight } from "../partner/memory.ts";

const PASS = "OverworldLoopLessDelay";
/** The loops in which the cartridge waits for a button. */
const WAITS: Record<string, Mode> = {
  "WaitForTextScrollButtonPress.loop": "text",
  "ShowPokedexDataInternal.waitForButtonPress": "text",
  "HandleMenuInput_.loop2": "menu",
  "DisplayChooseQuantityMenu.waitForKeyPressLoop": "menu",
  "DisplayTownMap.inputLoop": "menu",
  "LoadTownMap_Fly.inputLoop": "menu",
  "DisplayNamingScreen.inputLoop": "menu",
  ...isYellow && { Printer_StopIfPressB: "menu" },
};
/** Routines that only draw or wait. */
const SKIPPED = [
  // With eleven people in view, as in the laboratory, this overruns into the map's tiles.
  "PrepareOAMData",
  "BattleTransition",
  "SlidePlayerAndEnemySilhouettesOnScreen",
  "UncompressSpriteData",
];
/** These take frames, in which a sound can end. */
const SKIPPED_IN_SILENCE = ["CopyVideoData", "CopyVideoDataDouble"];
/** `wStatusFlags5`: someone is being walked, or the joypad is disabled or simulated. */
const SCRIPTED = 0xa1;
/** Of those bits, the one that disables the joypad for half a second after a warp. */
const DEAF = 0x20;
/** `wMiscFlags`: the player has turned, but A still goes the old way until the next pass. */
const TURNING = 0x04;
/** A pass takes two frames, or three when the CPU is busy. */
const PASS_FRAMES = 4;
/** Over a minute. */
const LONGEST_SCENE_TICKS = 2000;
/** Quicker than any that the options offer. */
const INSTANT_TEXT = 0;
const MEDIUM_TEXT = 3;
/** Values of a sprite's first movement byte. */
const [WALKS, STAYS] = [0xfe, 0xff];
const SPRITE_BYTES = 16;
const SPRITE_BORDER_CELLS = 4;
const WARP_BYTES = 4;
const BORDER_BLOCKS = 3;
const CREATURE_BYTES = 44;

/** Nothing is in the grass, nobody wanders, and a battle is decided as soon as it is announced. */
export class CartridgeDriver implements Driver, Disposable {
  readonly #gameBoy = new GameBoy();
  readonly cartridge = this.#gameBoy.cartridge;
  readonly data = new GameData({ record: stillRecords });
  mark: (name: string) => void = () => {};
  /** How every battle ends. */
  outcome: "won" | "lost" = "won";
  /** Who has been fought. */
  foes: string[] = [];
  cues = new SceneCues();
  #wait: Mode | undefined;
  /** Passes in a row that have left the player standing free and every script index alone. */
  #calmPasses = 0;
  #busyTicks = 0;
  #stages = "";

  constructor() {
    const { cartridge } = this;
    for (const [loop, mode] of Object.entries(WAITS)) {
      cartridge.onExecute(loop, () => this.#wait = mode);
    }
    for (const routine of SKIPPED) cartridge.onExecute(routine, () => cartridge.returnNow());
    this.#hurryInSilence();
    listenToCartridge(cartridge, () => this.cues);
    cartridge.onExecute("StartBattle", () => this.#skipBattle());
    cartridge.onExecute("CanWalkOntoTile", () => this.#stopWanderer());
  }

  /** Continues from a save, or starts a new game. */
  start(save?: Uint8Array): void {
    this.cues = new SceneCues();
    if (save) this.#gameBoy.continueFrom(save);
    else startNewGame(this.cartridge);
    this.cartridge.write("wOptions", INSTANT_TEXT);
    this.#wait = undefined;
    this.#calmPasses = this.#busyTicks = 0;
    this.foes = [];
    // All but the map's song was the title's.
    this.cues.heard = this.cues.heard.filter((cue) => cue.startsWith("MUSIC")).slice(-1);
    hushCartridge(this.cartridge);
  }

  get stages(): Uint8Array {
    return this.cartridge.readBytes("wGameProgressFlags", STAGE_BYTES);
  }

  /** A tick here is a pass of the field's loop, or four frames of anything else. */
  hold(buttons: number, ticks = 1): void {
    const { cartridge } = this;
    for (let left = ticks; left > 0; left--) {
      this.cues.press(buttons, this, () => hushCartridge(cartridge));
      this.#wait = undefined;
      const passed = cartridge.runUntil([PASS], { buttons, maxFrames: PASS_FRAMES });
      const busy = !passed || cartridge.read("wWalkCounter") || cartridge.read("wJoyIgnore") ||
        cartridge.read("wStatusFlags5") & SCRIPTED || cartridge.read("wCurOpponent") ||
        cartridge.read("wMiscFlags") & TURNING;
      const stages = busy ? "" : this.stages.join();
      this.#calmPasses = !busy && stages === this.#stages ? this.#calmPasses + 1 : 0;
      this.#stages = stages;
      if (passed) this.#wait = undefined;
      this.#busyTicks = busy && !this.#wait ? this.#busyTicks + 1 : 0;
      if (this.#busyTicks > LONGEST_SCENE_TICKS) throw new Error("The cartridge has hung.");
    }
  }

  setInput(): void {
    throw new Error("The cartridge has only its buttons.");
  }

  status(): Status {
    const read = (label: string) => this.cartridge.read(label);
    return {
      mapId: read("wCurMap"),
      x: read("wXCoord"),
      y: read("wYCoord"),
      facing: DIRECTIONS[read("wSpritePlayerStateData1FacingDirection") / 4],
      mode: this.#wait ?? "field",
      waiting: this.#wait ? !(read("wStatusFlags5") & DEAF) : this.#calmPasses > 0,
    };
  }

  observation(): Observation {
    const { cartridge } = this;
    const bytes = (label: string, count: number, offset = 0) =>
      Array.from(cartridge.readBytes(label, count, offset));
    const each = <T>(counter: string, read: (index: number) => T) =>
      Array.from({ length: cartridge.read(counter) }, (_, index) => read(index));
    const map = this.data.map(cartridge.read("wCurMap"));
    const hiddenToggles = bytes("wToggleableObjectFlags", TOGGLE_BYTES);
    return {
      ...readGrid(cartridge.readBytes("wTileMap", SCREEN_COLUMNS * SCREEN_ROWS)),
      camera: "diorama",
      views: [],
      wildlife: [],
      touchEncounters: false,
      blocks: Array.from({ length: map.heightBlocks }, (_, row) => {
        const start = (row + BORDER_BLOCKS) * (map.widthBlocks + 2 * BORDER_BLOCKS) + BORDER_BLOCKS;
        return bytes("wOverworldMap", map.widthBlocks, start);
      }).flat(),
      people: map.people.flatMap(({ textId, toggle }, index) => {
        if (toggle !== NO_TOGGLE && hiddenToggles[toggle >> 3] & 1 << (toggle & 7)) return [];
        const [y, x] = bytes("wSprite01StateData2MapY", 2, index * SPRITE_BYTES);
        return { textId, x: x - SPRITE_BORDER_CELLS, y: y - SPRITE_BORDER_CELLS };
      }),
      warps: map.warps.map((entry, index) => {
        const [warp, map] = bytes("wWarpEntries", 2, index * WARP_BYTES + 2);
        return map === LAST_MAP || this.data.has("maps", map) ? { map, warp } : entry;
      }),
      ...this.data.has("partner", 0) && { partner: partnerInSight(cartridge) },
      lastMap: cartridge.read("wLastMap"),
      surfing: TRAVELS[cartridge.read("wWalkBikeSurfState")] === "surf",
      events: bytes("wEventFlags", EVENT_BYTES),
      hiddenToggles,
      party: each("wPartyCount", (slot) => ({
        species: cartridge.read("wPartyMon1Species", slot * CREATURE_BYTES),
        level: cartridge.read("wPartyMon1Level", slot * CREATURE_BYTES),
        hp: bytes("wPartyMon1HP", 2, slot * CREATURE_BYTES).reduce((high, low) => high << 8 | low),
        moves: bytes("wPartyMon1Moves", 4, slot * CREATURE_BYTES).filter((move) => move !== 0),
        // No battle is fought.
        hurt: false,
      })),
      bag: each("wNumBagItems", (slot) => {
        const [item, count] = bytes("wBagItems", 2, slot * 2);
        return { item, count };
      }),
      money: Number(cartridge.readBytes("wPlayerMoney", 3).toHex()),
      badges: cartridge.read("wObtainedBadges"),
    };
  }

  [Symbol.dispose](): void {
    this.#gameBoy[Symbol.dispose]();
  }

  /** While one sound could refuse another, time passes as it would. */
  #hurryInSilence(): void {
    const { cartridge } = this;
    const inSilence = (routine: string, hurry: () => void) =>
      cartridge.onExecute(routine, () => isSounding(cartridge) || hurry());
    for (const routine of SKIPPED_IN_SILENCE) inSilence(routine, () => cartridge.returnNow());
    inSilence("DelayFrames", () => cartridge.setRegister("c", 1));
    cartridge.onExecute("PrintLetterDelay", () => {
      cartridge.write("wOptions", isSounding(cartridge) ? MEDIUM_TEXT : INSTANT_TEXT);
    });
  }

  #stopWanderer(): void {
    const { cartridge } = this;
    const movement = "wSpritePlayerStateData2MovementByte1";
    const sprite = cartridge.read("hCurrentSpriteOffset");
    if (cartridge.read(movement, sprite) === WALKS) cartridge.write(movement, STAYS, sprite);
  }

  #skipBattle(): void {
    const { cartridge } = this;
    const lost = this.outcome === "lost";
    this.foes.push(cartridgeFoe(this.data.battleData, cartridge));
    cartridge.write("wBattleResult", Number(lost));
    for (let slot = 0; lost && slot < cartridge.read("wPartyCount"); slot++) {
      cartridge.write("wPartyMon1HP", [0, 0], slot * CREATURE_BYTES);
    }
    this.cues.isFighting = false;
    if (lost || cartridge.read("wIsInBattle") !== TRAINER_BATTLE) cartridge.returnNow();
    else cartridge.setRegister("pc", cartridge.place("TrainerBattleVictory").address);
  }
}
