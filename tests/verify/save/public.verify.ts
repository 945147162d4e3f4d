import assert from "node:assert/strict";
import { GameData } from "../../../guest/data/game-data.ts";
import { readSave, SaveFault } from "../../../guest/rules/save/mod.ts";
import { AT, SAVE_BYTES } from "../../../schema/save/layout.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import { records } from "../field/comparison.ts";
import { isYellow } from "../pack.ts";
import { language, saves } from "../reference.ts";
import {
  assertKeptWhole,
  assertSameFacts,
  assertWalks,
  carryOver,
  changedOffsets,
  continueHere,
  freeWays,
} from "./transfer.ts";
import { GameBoy } from "./game-boy.ts";
import { publicSaves } from "./public-saves.ts";

const IDLE_TICKS = 600;
const CLOCK_BYTES = 5;

/** The bytes that the cartridge changes while the player stands still. */
function changesByItself(offset: string): boolean {
  const at = parseInt(offset, 16);
  return at === AT.sMainDataCheckSum ||
    (at >= AT.wPlayTimeHours && at < AT.wPlayTimeHours + CLOCK_BYTES) ||
    (at >= AT.wSpriteStateData1 && at < AT.wPartyCount);
}

function checkLoaded(file: Uint8Array, gameBoy: GameBoy): void {
  const save = file.subarray(0, SAVE_BYTES);
  const { game } = new TestGame(records, { saved: file });
  gameBoy.continueFrom(save);
  assertSameFacts(game, gameBoy);
  // An editor's save may have no map header. The cartridge cannot play from it until we add one.
  if (save[AT.wCurMapDataPtr + 1] !== 0) checkUnchanged(file, game, gameBoy);
  else carryOver(game, gameBoy);

  const away = new TestGame(records, { saved: file, warp: "PEWTER_CITY:13,26" }).game;
  carryOver(away, gameBoy);
  assertWalks(gameBoy, freeWays(away, 13, 26)[0]);
}

function checkUnchanged(file: Uint8Array, game: Game, gameBoy: GameBoy): void {
  const save = file.subarray(0, SAVE_BYTES);
  assertKeptWhole(save, game);
  const idle = continueHere(file);
  idle.hold(0, IDLE_TICKS);
  gameBoy.cartridge.run(IDLE_TICKS);
  const theirs = changedOffsets(save, gameBoy.save());
  const ours = changedOffsets(save, idle.game.saves.toBytes());
  assert.deepEqual(ours.filter((at) => !theirs.includes(at) && !changesByItself(at)), []);
}

/** A refusal is right when the cartridge refuses too, or the file is not a whole save of its language. */
function checkRefused(file: Uint8Array, gameBoy: GameBoy, fault: SaveFault): void {
  if (file.length < SAVE_BYTES) return;
  // Those that are given are of Red or Blue, in English.
  if (isYellow && /made with Red or Blue/.test(fault.message)) return;
  if (language !== "en" && /made with the English/.test(fault.message)) return;
  assert.throws(() => gameBoy.continueFrom(file), /offers no CONTINUE/);
}

Deno.test("saves made elsewhere load with the cartridge's facts", { ignore: !saves }, async (t) => {
  using gameBoy = new GameBoy();
  const data = new GameData({ record: records });
  const files = publicSaves();
  assert.ok(files.length > 0, `${saves} holds no .sav file`);
  for (const [name, file] of files) {
    let fault: SaveFault | undefined;
    try {
      readSave(file, data);
    } catch (error) {
      if (!(error instanceof SaveFault)) throw error;
      fault = error;
    }
    await t.step(
      `${name} ${fault?.message ?? "loads"}`,
      () => fault ? checkRefused(file, gameBoy, fault) : checkLoaded(file, gameBoy),
    );
  }
});
