/** Moves, types, items and trainers, as the cartridge's own routines report them. */

import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { addressOf, glyphsOf, idOf, inMemory, labels, names, type Probe } from "./probe.ts";

const PARTY_MON_BYTES = 44;
const FIRST_OPPONENT = 200;

/** Binary-coded decimal reads as itself in hexadecimal. */
const decimal = (bytes: number[]) =>
  Number(bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));

const moves = inMemory("moves", "data and names", (probe, _, index) => {
  const id = index + 1;
  probe.ask("ReadMove", { a: id });
  probe.set({ wNamedObjectIndex: id }).ask("GetMoveName");
  const [data, name] = [probe.bytes("wEnemyMoveNum", 6), probe.printed("wNameBuffer")];
  probe.set({ hWhoseTurn: 0, wBattleMonSpecies: 1, wPlayerMoveNum: id, wPlayerMovePower: 1 });
  const stops = ["CriticalHitTest.HighCritical", "CriticalHitTest.SkipHighCritical"];
  return { id, data, name, highCritical: probe.reach("CriticalHitTest", stops) === stops[0] };
}, ({ id, name, effect, power, type, accuracy, pp, displayName, highCritical }) => ({
  id: idOf("moves", name),
  data: [id, idOf("effects", effect), power, idOf("types", type), accuracy, pp],
  name: glyphsOf(displayName),
  highCritical,
}));

const types = inMemory("types", "names and kinds", (probe, { id }) => {
  const stops = ["specialAttack", "scaleStats"].map((l) => `GetDamageVarsForPlayerAttack.${l}`);
  probe.set({ wPlayerMoveType: id, wPlayerMovePower: 1 });
  const special = probe.reach("GetDamageVarsForPlayerAttack", stops) === stops[0];
  probe.reach("PrintMoveType", ["PlaceString"]);
  const name = { bank: labels.get("PrintMoveType").bank, address: probe.register("de") };
  return { ids: [id, id], special, name: probe.printed(name) };
}, ({ id, name, special, displayName }) => ({
  ids: [id, idOf("types", name)],
  special,
  name: glyphsOf(displayName),
}));

/** Each row in its place, with the multiplier that the cartridge finds for its pair. */
const matchups = inMemory("matchups", "the chart", (probe, _, index, gen) => {
  const table = labels.get("TypeEffects");
  const [attacker, defender] = probe.bytes(table, 2, index * 3);
  probe.set({ wEnemyMoveType: attacker, wBattleMonType: [defender, defender] });
  const { a: tenths } = probe.ask("AIGetTypeEffectiveness");
  const last = probe.read(table, index * 3 + 3) === 0xff;
  return [attacker, defender, tenths, last === (index === gen.matchups.length - 1)];
}, (row) => [idOf("types", row.attacker), idOf("types", row.defender), row.tenths, true]);

const items = inMemory("items", "names, prices and machines", (probe, { id, name: constant }) => {
  const prices = addressOf("ItemPrices");
  probe.set({ wCurItem: id, wItemPrices: [prices & 0xff, prices >> 8], hItemPrice: [0, 0, 0] });
  probe.set({ wListMenuID: 2 }).ask("GetItemPrice");
  const price = decimal(probe.bytes("hItemPrice", 3));
  probe.ask("IsKeyItem");
  probe.set({ wNamedObjectIndex: id }).ask("GetItemName");
  // A lift's floors are never in the bag, and lie past the end of `KeyItemFlags`.
  const key = !constant.startsWith("FLOOR_") && probe.read("wIsKeyItem") !== 0;
  const name = probe.printed("wNameBuffer");
  const machine = probe.ask("IsItemHM", { a: id }).carry || id >= idOf("items", "TM_MEGA_PUNCH")!;
  if (machine) probe.reach("ItemUseTMHM", ["GetMoveName"]);
  return { ids: [id, id], price, key, name, teaches: machine ? probe.read("wMoveNum") : undefined };
}, ({ id, name, price, key, displayName, teaches }) => ({
  ids: [id, idOf("items", name)],
  price,
  key,
  name: glyphsOf(displayName),
  teaches: teaches && idOf("moves", teaches),
}));

function readParty(probe: Probe, id: number, party: number) {
  probe.reset().set({ wTrainerClass: id, wCurOpponent: FIRST_OPPONENT + id, wTrainerNo: party });
  let ownLevels = false;
  probe.on("ReadTrainer.SpecialTrainer", () => ownLevels = true);
  const movesOf = (member: number) => addressOf("wEnemyMon1Moves") + member * PARTY_MON_BYTES;
  if (isYellow) {
    probe.on(
      "ReadTrainer.AddAdditionalMoveData",
      () => range(6).forEach((member) => probe.write(movesOf(member), [0, 0, 0, 0])),
    );
  }
  probe.ask("GetTrainerInformation");
  const picture = probe.word("wTrainerPicPointer");
  probe.ask("ReadTrainer");
  const ownMoves = range(isYellow ? 6 : 0).flatMap((member) =>
    probe.bytes(movesOf(member), 4).flatMap((move, slot) => move ? [[member, slot, move]] : [])
  );
  const members = range(probe.read("wEnemyPartyCount")).map((i) =>
    ["wEnemyMon1Species", "wEnemyMon1Level"].map((label) => probe.read(label, i * PARTY_MON_BYTES))
  );
  const prize = decimal(probe.bytes("wAmountMoneyWon", 3));
  return { ownLevels, members, ownMoves, picture, prize };
}

const parties = inMemory(
  "trainers",
  "parties and prizes",
  (probe, { id, parties }) => parties.map((_, i) => readParty(probe, id, i + 1)),
  ({ parties, moneyPerLevel, picture: usual }) =>
    parties.map(({ ownLevels, members, ownMoves = [], picture = usual }) => ({
      ownLevels,
      ownMoves: ownMoves.map(({ member, slot, move }) => [member, slot, idOf("moves", move)]),
      picture: addressOf(picture),
      members: members.map(({ species, level }) => [idOf("species", species), level]),
      prize: moneyPerLevel * members.at(-1)!.level,
    })),
);

function tactics(probe: Probe, id: number) {
  const moveChoices: number[] = [];
  for (const n of [1, 2, 3]) probe.stub(`AIMoveChoiceModification${n}`, () => moveChoices.push(n));
  probe.set({ wTrainerClass: id, wEnemyMonMoves: [1, 0, 0, 0] }).ask("AIEnemyTrainerChooseMoves");
  probe.set({ wIsInBattle: 2, wAICount: 0xff }).reach("TrainerAI", ["Random"]);
  return { moveChoices, ai: [probe.read("wAICount"), probe.register("hl")] };
}

function teamMove(probe: Probe, id: number): number | null {
  const found = "ReadTrainer.GiveTeamMoves";
  probe.set({ wCurOpponent: FIRST_OPPONENT + id });
  const others = ["ReadTrainer.ChampionRival", "ReadTrainer.FinishUp"];
  if (probe.reach("ReadTrainer.AddTeamMove", [found, ...others]) !== found) return null;
  probe.runUntil(["ReadTrainer.FinishUp"]);
  return probe.read("wEnemyMon5Moves", 2);
}

/** The rival is called by the name that the player gave him, and brings his own song. */
const isRival = (name: string) => name.startsWith("RIVAL");

const classes = inMemory("trainers", "classes", (probe, trainer, index) => {
  const id = index + 1;
  probe.set({ wTrainerClass: id }).ask("GetTrainerInformation");
  const name = probe.printed("wTrainerName");
  probe.stub("PlaySound");
  probe.set({ wEngagedTrainerClass: FIRST_OPPONENT + id }).ask("PlayTrainerMusic");
  const song = labels.at({ bank: 0x1f, address: 0x4000 + probe.read("wNewSoundID") * 3 });
  return {
    ids: [id, id],
    nameAndSong: isRival(trainer.name) || [name, names.song(song[0])!],
    picture: probe.word("wTrainerPicPointer"),
    ...tactics(probe, id),
    teamMove: isYellow ? null : teamMove(probe, id),
  };
}, ({ id, name, displayName, approach, picture, moveChoices, ai, teamMove }) => ({
  ids: [id, idOf("trainers", name)],
  nameAndSong: isRival(name) ||
    [glyphsOf(displayName), `MUSIC_MEET_${approach.toUpperCase()}_TRAINER`],
  picture: addressOf(picture),
  moveChoices,
  ai: [ai.uses, addressOf(ai.routine)],
  teamMove: teamMove && idOf("moves", teamMove),
}));

const leaderMoves = inMemory("leaderMoves", "gym leaders' moves", (probe, _, gym) => {
  probe.set({ wLoneAttackNo: gym + 1, wEnemyMon1: range(6 * PARTY_MON_BYTES).fill(0) });
  probe.reach("ReadTrainer.AddLoneMove", ["ReadTrainer.FinishUp"]);
  return range(6).map((i) => probe.read("wEnemyMon1Moves", i * PARTY_MON_BYTES + 2));
}, ({ member, move }) => range(6).map((i) => i === member ? idOf("moves", move) : 0));

export const battleChecks = [
  moves,
  types,
  matchups,
  items,
  parties,
  classes,
  ...isYellow ? [] : [leaderMoves],
];
