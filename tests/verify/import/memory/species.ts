/** Each species, as the cartridge's own routines report it. */

import type { Gen } from "../../../../schema/gen/mod.ts";
import type { Evolution } from "../../../../schema/gen/species.ts";
import { range } from "../cross-check.ts";
import { addressOf, glyphsOf, idOf, inMemory, labels, type Probe } from "./probe.ts";
import { expectedTranscript, transcribe } from "./texts.ts";

const LEVELS = range(99).map((i) => i + 2);
const LINK_STATE_TRADING = 0x32;

const machineMoves = (gen: Gen) => gen.items.flatMap(({ teaches }) => teaches ?? []);

const header = inMemory("species", "stats, names, growth and pictures", (probe, { id }, _, gen) => {
  probe.set({ wCurSpecies: id, wCurPartySpecies: id, wNamedObjectIndex: id }).ask("GetMonName");
  probe.ask("IndexToPokedex");
  const dexNumber = probe.read("wPokedexNum");
  probe.ask("GetMonHeader");
  const pictures: unknown[] = [];
  probe.stub("UncompressSpriteData", () => {
    pictures.push({ bank: probe.register("a"), address: probe.word("wSpriteInputPtr") });
  });
  for (const field of ["wMonHFrontSprite", "wMonHBackSprite"]) {
    probe.ask("UncompressMonSprite", { hl: addressOf(field) - addressOf("wMonHeader") });
  }
  return {
    numbers: [id, id, dexNumber],
    name: probe.printed("wNameBuffer"),
    stats: probe.bytes("wMonHBaseHP", 9),
    moves: probe.bytes("wMonHMoves", 4).filter(Boolean),
    growth: probe.read("wMonHGrowthRate"),
    experience: LEVELS.map((d) => {
      probe.ask("CalcExperience", { d });
      return probe.bytes("hExperience", 3).reduce((total, byte) => total * 256 + byte);
    }),
    machines: new Set(
      machineMoves(gen).filter((move) =>
        probe.set({ wMoveNum: idOf("moves", move)! }).ask("CanLearnTM").c !== 0
      ),
    ),
    palette: probe.ask("DeterminePaletteIDOutOfBattle", { a: id }).a,
    icon: probe.ask("GetPartyMonSpriteID", { a: id }).a / 4,
    pictures,
  };
}, ({ baseStats, growth: { name: growth, cubic, square, linear, constant }, ...species }) => ({
  numbers: [species.id, idOf("species", species.name), species.dexNumber],
  name: glyphsOf(species.displayName),
  stats: [
    ...[baseStats.hp, baseStats.attack, baseStats.defense, baseStats.speed, baseStats.special],
    ...species.types.map((type) => idOf("types", type)),
    ...[species.catchRate, species.baseExperience],
  ],
  moves: species.firstMoves.map((move) => idOf("moves", move)),
  growth: idOf("growthRates", growth),
  experience: LEVELS.map((n) =>
    Math.floor(cubic[0] * n ** 3 / cubic[1]) + square * n ** 2 + linear * n - constant
  ),
  machines: new Set(species.machineMoves),
  palette: idOf("palettes", species.palette),
  icon: idOf("icons", species.icon),
  pictures: [species.front, species.back].map((label) => labels.get(label)),
}));

const learnsets = inMemory("species", "learnsets", (probe, { id }) => {
  const learned: number[][] = [];
  probe.stub(
    "LearnMove",
    () => learned.push(["wCurEnemyLevel", "wMoveNum"].map((label) => probe.read(label))),
  );
  probe.stub("GetMoveName");
  probe.stub("CopyToStringBuffer");
  for (const level of LEVELS) {
    probe.set({ wPokedexNum: id, wCurEnemyLevel: level }).ask("LearnMoveFromLevelUp");
  }
  const listed: number[][] = [];
  probe.on("WriteMonMoves.firstMove", () => {
    const entry = { bank: labels.get("WriteMonMoves").bank, address: probe.register("hl") };
    if (probe.read(entry) !== 0) listed.push(probe.bytes(entry, 2));
  });
  const moves = probe.place("wPartyMon1Moves").address;
  probe.set({ wCurPartySpecies: id, wCurEnemyLevel: 100, wPredefDE: [moves >> 8, moves & 0xff] });
  probe.ask("WriteMonMoves");
  return { learned, listed };
}, ({ learnset }) => {
  const listed = learnset.map(({ level, move }) => [level, idOf("moves", move)]);
  // Of two moves at one level, growing to it teaches only the first.
  const firstAt = (level: number) => listed.filter(([at]) => at === level).slice(0, 1);
  return { learned: LEVELS.flatMap(firstAt), listed };
});

/** What a party of one becomes, if anything, once `state` is in RAM. */
function evolve(probe: Probe, id: number, state: Record<string, number>): number | undefined {
  probe.reset().set({ wPartyCount: [1, id, 0xff], wPartyMon1Species: id, wCanEvolveFlags: 1 });
  const stops = ["Evolution_PartyMonLoop.doEvolution", "Evolution_PartyMonLoop.done"];
  if (probe.set(state).reach("EvolutionAfterBattle", stops) !== stops[0]) return undefined;
  return probe.read({ bank: labels.get(stops[0]).bank, address: probe.register("hl") });
}

const evolutions = inMemory("species", "evolutions", (probe, { id }, _, gen) => {
  const atLevel = (level: number) => evolve(probe, id, { wPartyMon1Level: level, wCurItem: 0 });
  const level = atLevel(100) && LEVELS.find(atLevel);
  const forced = { wPartyMon1Level: 2, wForceEvolution: 1 };
  const stones = gen.items.filter(({ name }) => name.endsWith("_STONE"));
  return new Set([
    ["level", level, level && atLevel(level)],
    ["trade", 0, evolve(probe, id, { ...forced, wLinkState: LINK_STATE_TRADING })],
    ...stones.map((item) => ["item", item.id, evolve(probe, id, { ...forced, wCurItem: item.id })]),
  ].filter(([, , into]) => into));
}, ({ evolutions }) => {
  const condition = (way: Evolution) =>
    "level" in way ? way.level : "item" in way ? idOf("items", way.item) : 0;
  return new Set(evolutions.map((way) => [way.by, condition(way), idOf("species", way.into)]));
});

const dex = inMemory("species", "Pokédex entries", (probe, { id }) => {
  probe.set({ wPokedexNum: id, wPokedexOwned: range(19).fill(0xff) });
  for (const slow of ["LoadFlippedFrontSpriteByMonIndex", "PlayCry", "Delay3", "ClearScreen"]) {
    probe.stub(slow);
  }
  probe.reach("ShowPokedexDataInternal", ["TextCommandProcessor"]);
  const field = (x: number, y: number, length: number) =>
    probe.bytes("wTileMap", length, y * 20 + x);
  const number = (x: number, y: number, length: number) =>
    Number(field(x, y, length).filter((code) => code >= 0xf6).map((code) => code - 0xf6).join(""));
  const isMetric = field(12, 6, 6).includes(glyphsOf("<DOT>")[0]);
  const size = [
    ...isMetric ? [number(12, 6, 6)] : [number(12, 6, 2), number(15, 6, 2)],
    number(11, 8, 6),
  ];
  const genus = field(9, 4, 10).filter((code) => code >= 0x80);
  const [hl, bc, bank] = [probe.register("hl"), probe.register("bc"), probe.read("hLoadedROMBank")];
  const entry = transcribe(probe.reset());
  probe.ask({ bank, address: addressOf("TextCommandProcessor") }, { hl, bc });
  return { genus, size, entry };
}, ({ dex }) => ({
  genus: glyphsOf(dex.genus.slice(0, 10).replaceAll(" ", "")),
  size: "feet" in dex ? [dex.feet, dex.inches, dex.tenthPounds] : [dex.decimetres, dex.hectograms],
  entry: expectedTranscript(dex.entry, 11, ""),
}));

export const speciesChecks = [header, learnsets, evolutions, dex];
