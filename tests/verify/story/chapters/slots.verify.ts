/** The slot machines' rules, against the cartridge's own routines with the same rolls and presses. */

import assert from "node:assert/strict";
import { luckyMachine } from "../../../../guest/features/game-corner/slots/mod.ts";
import { PAYOUTS, SlotMachine } from "../../../../guest/features/game-corner/slots/machine.ts";
import { seededRng } from "../../../../guest/base/rng.ts";
import { fromBcd } from "../../../../importer/packed.ts";
import { Pad } from "../../../emulators/game-boy/mod.ts";
import { Probe } from "../../import/memory/probe.ts";
import { gen } from "../kanto.ts";

const SPINS = 1500;
const RUN_UP_NOTCHES = 20;
const SILENCED = [
  "DelayFrame",
  "DelayFrames",
  "PlaySound",
  "PrintText",
  "WaitForSoundToFinish",
  "WaitForTextScrollButtonPress",
];

/** Rolls that allow a win far more often than chance, so that every kind is met. */
function generous(seed: number) {
  const rng = seededRng(seed);
  return { byte: () => rng.byte() < 64 ? 248 + (rng.byte() & 15) & 0xff : rng.byte() };
}

function finger(seed: number) {
  const rng = seededRng(seed);
  return () => rng.byte() < 48;
}

for (const [isLucky, chance] of [[false, 253], [true, 250]] as const) {
  Deno.test(`${SPINS} spins end as on the cartridge (lucky: ${isLucky})`, () => {
    using probe = new Probe();
    const [rolls, presses, ourPresses] = [generous(chance), finger(1), finger(1)];
    for (const routine of SILENCED) probe.stub(routine);
    probe.stub("Random", () => probe.setRegister("a", rolls.byte()));
    probe.stub("JoypadLowSensitivity", () => probe.write("hJoy5", presses() ? Pad.A : 0));
    probe.write("wStoppingWhichSlotMachineWheel", [0, 29, 29, 29, ...Array(16).fill(0)]);
    probe.set({ wSlotMachineSevenAndBarModeChance: chance, wSlotMachineAllowMatchesCounter: 0 });
    const reels = Uint8Array.from(gen.amusements.reels.flat());
    const machine = new SlotMachine(reels, isLucky, generous(chance));
    const won = new Set<number>();

    for (let spin = 0; spin < SPINS; spin++) {
      const bet = 1 + spin % 3;
      probe.set({ wSlotMachineBet: bet, wPlayerCoins: [0, 0] }).ask("SlotMachine_SetFlags");
      probe.set({ wSlotMachineWheel1SlipCounter: [4, 4, 4] }).ask("SlotMachine_SpinWheels");
      probe.ask("SlotMachine_CheckForMatches");

      machine.pull();
      for (let left = RUN_UP_NOTCHES; left > 0; left--) machine.turn();
      do if (ourPresses()) machine.press(); while (machine.turn());
      let verdict;
      while ((verdict = machine.judge(bet)) === "nudged");
      if (verdict !== "lost") won.add(verdict);
      const coins = verdict === "lost" ? 0 : machine.pay(verdict);

      const flags = probe.read("wSlotMachineFlags");
      assert.deepEqual([machine.notches, coins, machine.allows, machine.streak], [
        probe.bytes("wSlotMachineWheel1Offset", 3).map((offset) => offset - 1),
        fromBcd(probe.bytes("wPlayerCoins", 2)),
        flags & 0x80 ? "jackpot" : flags & 0x40 ? "win" : "nothing",
        probe.read("wSlotMachineAllowMatchesCounter"),
      ], `spin ${spin}`);
    }
    assert.equal(won.size, PAYOUTS.length);
  });
}

Deno.test("every roll makes the same machine lucky as on the cartridge", () => {
  using probe = new Probe();
  probe.stub("Random");
  for (let roll = 0; roll < 256; roll++) {
    probe.set({ hRandomAdd: roll, wCurrentMapScriptFlags: 0xff });
    probe.ask("GameCornerSelectLuckySlotMachine");
    assert.equal(luckyMachine(roll) + 1, probe.read("wLuckySlotHiddenEventIndex"));
  }
});
