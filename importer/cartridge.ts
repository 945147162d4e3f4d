import type { Gen } from "../schema/gen/mod.ts";
import { type DumpId, dumpOf, isRandomised } from "../schema/releases.ts";
import { OUTLINES, patchesIn } from "./intake/randomised/mod.ts";
import { nameOf } from "./manifest/names.ts";
import type { Rom } from "./rom.ts";
import { readString } from "./text/decode.ts";
import { readLanding } from "./world/landings.ts";
import { operandAt, pcItemOperand } from "./world/roles.ts";

/** The names that the introduction offers, after the entry for a new one. */
function presetNames(rom: Rom, label: string): string[] {
  const list = rom.at(label);
  return list.times(4, () => readString(rom, list)).slice(1);
}

export function importCartridge(rom: Rom, id: DumpId): Gen["cartridge"] {
  const { title, language, fixes } = dumpOf(id);
  const warp = rom.at("NewGameWarp");
  const map = rom.names.of("maps", warp.byte());
  return {
    id,
    title,
    language,
    fixes: [...fixes],
    ...isRandomised(id) && { patches: patchesIn(rom.bytes, OUTLINES[rom.game]!) },
    pcItem: nameOf("items", operandAt(rom, pcItemOperand(rom.game)).byte()),
    // The operand of the fifth instruction.
    ...rom.game === "yellow" && { printerSettings: rom.at("InitOptions").skip(11).byte() },
    // The bedroom's script turns the player to the console, and `wLastMap` starts at 0.
    start: { map, ...readLanding(warp), facing: "up", lastMap: rom.names.of("maps", 0) },
    presetNames: {
      player: presetNames(rom, "DefaultNamesPlayerList"),
      rival: presetNames(rom, "DefaultNamesRivalList"),
    },
  };
}
