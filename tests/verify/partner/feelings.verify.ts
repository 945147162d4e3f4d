/** Happiness and mood against the cartridge's routines. The battles' comparisons have them too. */

import assert from "node:assert/strict";
import { IMPRESSIONS } from "../../../guest/data/partner-data.ts";
import { type Cause, CAUSES, feel, feelStep } from "../../../guest/rules/party/feelings.ts";
import { isPartner } from "../../../guest/rules/party/partner.ts";
import { range } from "../import/cross-check.ts";
import { onlyIn } from "../pack.ts";
import { partnerIn } from "./memory.ts";
import { PartnerProbe } from "./probe.ts";

const MOODS = [0, 97, 98, 99, 108, 127, 128, 129, 131, 138, 139, 148, 255];
const HAPPINESSES = [0, 2, 4, 9, 99, 100, 101, 199, 200, 201, 253, 254, 255];
const feelingsOf = ({ happiness, mood, impression }: ReturnType<typeof partnerIn>) => (
  { happiness, mood, impression }
);

onlyIn("yellow", "Pikachu's feelings", () => {
  Deno.test("each cause changes happiness and mood as the cartridge's does", () => {
    using probe = new PartnerProbe("ONIX:9,PIKACHU:5");
    const { data: { battleData }, progress } = probe.game;
    const cases = HAPPINESSES.flatMap((happiness) => MOODS.map((mood) => ({ happiness, mood })));
    let changed = 0;
    for (const [row, cause] of (Object.keys(CAUSES) as Cause[]).entries()) {
      for (const [index, feelings] of [...cases, ...cases].entries()) {
        const slot = index % 7 === 0 ? 0 : 1;
        progress.party[1].hp = index % 11 === 0 ? 0 : 1;
        probe.feel({ ...feelings, impression: index < cases.length ? "none" : "catch" });
        probe.set({ wWhichPokemon: slot }).ask("ModifyPikachuHappiness", { d: row + 1 });
        const isShared = cause === "walk" || cause === "gymLeader";
        feel(battleData, progress, cause, isShared ? undefined : progress.party[slot]);
        const theirs = feelingsOf(partnerIn(probe));
        assert.deepEqual(
          feelingsOf(progress.partner),
          theirs,
          `${cause} ${JSON.stringify(feelings)}`,
        );
        changed += Number(theirs.happiness !== feelings.happiness);
      }
    }
    assert.ok(changed > 2000);
  });

  Deno.test("a step calms it, and every 256th draws once for its happiness", () => {
    using probe = new PartnerProbe("PIKACHU:5");
    const { data: { battleData }, progress } = probe.game;
    let [roll, draws] = [0, 0];
    probe.stub("Random", () => (draws++, probe.setRegister("a", roll)));
    for (const count of [1, 4, 255, 256, 257, 512]) {
      for (roll of range(256)) {
        probe.feel({ happiness: 255 - roll, mood: roll, impression: IMPRESSIONS[roll % 6] });
        probe.set({ wStepCounter: -count & 0xff }).ask("UpdatePikachuHappinessAndMood");
        feelStep(battleData, progress, count, { byte: () => (draws--, roll) });
        assert.deepEqual([feelingsOf(progress.partner), draws], [feelingsOf(partnerIn(probe)), 0]);
      }
    }
  });

  Deno.test("the partner is told by its species, its trainer's number and five letters", () => {
    using probe = new PartnerProbe("PIKACHU:5,PIKACHU:5,PIKACHU:5,PIKACHU:5,RAICHU:5");
    const { data: { battleData }, progress } = probe.game;
    const name = (...last: number[]) => Uint8Array.of(0x80, 0x81, 0x82, 0x83, ...last);
    progress.playerName = name(0x84, 0x85);
    for (const creature of progress.party) creature.trainerName = progress.playerName;
    progress.party[1].trainerId ^= 0x100;
    progress.party[2].trainerName = name();
    progress.party[3].trainerName = name(0x84, 0x99);
    probe.feel({});
    const theirs = progress.party.map((_, slot) =>
      probe.set({ wWhichPokemon: slot }).ask("IsThisPartyMonStarterPikachu").carry
    );
    assert.deepEqual(theirs, [true, false, false, true, false]);
    assert.deepEqual(progress.party.map((one) => isPartner(battleData, progress, one)), theirs);
  });
});
