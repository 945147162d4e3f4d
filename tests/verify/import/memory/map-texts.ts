/** Each text id of each map, handed to `DisplayTextID` in a new game. */

import type { GameMap } from "../../../../schema/gen/map.ts";
import type { MapText } from "../../../../schema/gen/text.ts";
import { addressOf, FACINGS, idOf, inMemory, labels, type Probe } from "./probe.ts";

const TX_START_ASM = 0x08;
const SERVICES: Record<string, MapText["kind"]> = {
  DisplayPokemonCenterDialogue: "nurse",
  TextScript_ItemStoragePC: "playersPc",
  TextScript_BillsPC: "billsPc",
  TextScript_PokemonCenterPC: "centerPc",
  TextScript_GameCornerPrizeMenu: "prizeVendor",
  CableClubNPC: "cableClub",
  VendingMachineMenu: "vendingMachine",
};

/** Runs on to the next text that is not itself a script, and gives its address. */
function nextText(probe: Probe): number | undefined {
  const stops = ["PrintText", "AfterDisplayingTextID", "HoldTextDisplayOpen"];
  while (probe.runUntil(stops, { maxFrames: 600 }) === "PrintText") {
    if (byteAtHl(probe) !== TX_START_ASM) return probe.register("hl");
  }
}

function byteAtHl(probe: Probe, offset = 0): number {
  return probe.read({ bank: probe.read("hLoadedROMBank"), address: probe.register("hl") }, offset);
}

function trainer(probe: Probe) {
  const sightCells = byteAtHl(probe, 1) >> 4;
  probe.runUntil(["TrainerFlagAction"]);
  const flag = (probe.register("hl") - addressOf("wEventFlags")) * 8 + probe.register("c");
  const atFlag = probe.snapshot();
  const [before, after, defeated] = [4, 6, 8].map((a) => {
    probe.restore(atFlag);
    probe.setRegister("hl", probe.ask("ReadTrainerHeaderInfo", { a }).hl);
    if (byteAtHl(probe) !== TX_START_ASM) return probe.register("hl");
    probe.setRegister("pc", probe.register("hl") + 1);
    return nextText(probe);
  });
  return { kind: "trainer", sightCells, flag, texts: [before, defeated, after] };
}

function talk(probe: Probe, text: MapText, textId: number) {
  probe.set({ hTextID: textId, wNumSprites: 0 });
  const own = ["DisplayPokemartDialogue", "PrintText_NoCreatingTextBox"];
  const stop = probe.reach("DisplayTextID", [...Object.keys(SERVICES), ...own])!;
  if (stop in SERVICES) return { kind: SERVICES[stop] };
  const at = probe.register("hl");
  if (stop === "DisplayPokemartDialogue") {
    probe.stub("PrintText");
    probe.runUntil(["DisplayPokemartDialogue_"]);
    return { kind: "mart", at, items: probe.list("wItemList", 0xff, 1) };
  }
  const opensWithCode = byteAtHl(probe) === TX_START_ASM;
  if (!opensWithCode) return { kind: "prints", at };
  const paused = probe.snapshot();
  const first = probe.runUntil(["TalkToTrainer", "PickUpItem", "PrintText"], { maxFrames: 60 });
  if (first === "TalkToTrainer") return { ...trainer(probe), at };
  if (first === "PickUpItem") return { kind: "item", at };
  probe.restore(paused);
  const known = text.kind === "script" && text.firstText !== null;
  return { kind: "script", at, firstText: known ? nextText(probe) : null };
}

function claim(text: MapText) {
  const at = addressOf(text.label);
  switch (text.kind) {
    case "plain":
      return { kind: "prints", at };
    case "script":
      if (text.firstText === text.label) return { kind: "prints", at };
      return { kind: "script", at, firstText: text.firstText && addressOf(text.firstText) };
    case "trainer": {
      const { kind, sightCells, flag, before, defeated, after } = text;
      return { kind, sightCells, flag, texts: [before, defeated, after].map(addressOf), at };
    }
    case "mart":
      return { kind: "mart", at, items: text.items.map((item) => idOf("items", item)) };
    case "item":
      return { kind: "item", at };
    default:
      return { kind: text.kind };
  }
}

function talkToAll(probe: Probe, map: GameMap, texts: MapText[], later: boolean) {
  return texts.map((text, i) => {
    probe.reset().loadMap(map.id).set({ wSpritePlayerStateData1FacingDirection: FACINGS.up });
    probe.stub("DisplayTextIDInit");
    probe.stub("DisplayPokedex");
    probe.set({ hRandomAdd: 0 }).stub("Random");
    if (later) {
      const [table] = labels.at({ bank: map.raw!.bank, address: probe.word("wCurMapTextPtr") });
      const address = addressOf(`${table}2`);
      probe.write("wCurMapTextPtr", [address & 0xff, address >> 8]);
    }
    return talk(probe, text, i + 1);
  });
}

export const mapTextCheck = inMemory(
  "maps",
  "what each text id does",
  (probe, map) => [
    ...talkToAll(probe, map, map.texts, false),
    ...talkToAll(probe, map, map.laterTexts ?? [], true),
  ],
  (map) => [...map.texts, ...map.laterTexts ?? []].map(claim),
);
