import assert from "node:assert/strict";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { readMapTexts } from "./map-texts.ts";

const [ASM, LD_HL, CALL, JP, RET, JR, JR_NZ] = [0x08, 0x21, 0xcd, 0xc3, 0xc9, 0x18, 0x20];
const [LD_A_FROM, LDH_A_FROM, AND_A, CP] = [0xfa, 0xf0, 0xa7, 0xfe];

const HOME = { PrintText: 0x100, TalkToTrainer: 0x200, IsItemInBag: 0x300 };
const RAM = {
  wEventFlags: 0xd000,
  hTextID: 0xff8c,
  wSpritePlayerStateData1FacingDirection: 0xc109,
};
const words = [0, 0x80, 0x57];

function read(...entries: (number | string)[][]) {
  const named = Object.fromEntries(entries.map((entry, i) => [`Entry${i + 1}Text`, entry]));
  const rom = syntheticRom({
    Table: [...Object.keys(named), 0x0e, 0x02], // Unlabelled code follows some tables.
    ...named,
    Header: [3, 0x40, 0x05, 0xd0, "AText", "BText", "CText", "CText"],
    ...{ AText: words, BText: words, CText: words },
  }, { ...HOME, ...RAM });
  return readMapTexts(rom, rom.at("Table"));
}

const firstTexts = (...scripts: (number | string)[][]) =>
  read(...scripts).map((text) => text.kind === "script" ? text.firstText : text.kind);

/** Prints A if the zero flag is set, and B if not. */
const choose = [LD_HL, "BText", JR_NZ, 3, LD_HL, "AText", JP, "PrintText"];

Deno.test("the first byte tells words from marts and services", () => {
  assert.deepEqual(read(words, [0xfe, 2, 4, 0x14, 0xff], [0xff]), [
    { kind: "plain", label: "Entry1Text" },
    { kind: "mart", label: "Entry2Text", items: ["POKE_BALL", "POTION"] },
    { kind: "nurse", label: "Entry3Text" },
  ]);
});

Deno.test("a trainer's header gives the sight, the flag and three texts", () => {
  assert.deepEqual(read([ASM, LD_HL, "Header", CALL, "TalkToTrainer", RET]), [{
    ...{ kind: "trainer", label: "Entry1Text", sightCells: 4, flag: 5 * 8 + 3 },
    ...{ before: "AText", after: "BText", defeated: "CText" },
  }]);
});

Deno.test("a script takes the branch of a new game", () => {
  const byFlag = [ASM, LD_A_FROM, "wEventFlags", AND_A, ...choose];
  const byBag = [ASM, CP, 1, CALL, "IsItemInBag", ...choose];
  assert.deepEqual(firstTexts(byFlag, byBag, [ASM, CP, 1, ...choose]), ["AText", "AText", "BText"]);
});

Deno.test("a script that two signs share can tell them apart", () => {
  const byId = [ASM, LDH_A_FROM, 0x8c, CP, 2, ...choose];
  assert.deepEqual(firstTexts(byId, byId), ["BText", "AText"]);
});

Deno.test("a script that returns, loops or does the unknown has no first text", () => {
  assert.deepEqual(firstTexts([ASM, RET], [ASM, JR, 0xfe], [ASM, 0xd3]), [null, null, null]);
});
