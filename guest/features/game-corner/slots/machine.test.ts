import assert from "node:assert/strict";
import { seededRng } from "../../../base/rng.ts";
import { isJackpot, SlotMachine } from "./machine.ts";

const STRIPS = ["012345234523452", "021435243524352", "052341523452345"];
const REELS = Uint8Array.from(STRIPS.map((strip) => strip + strip.slice(0, 3)).join(""), Number);

const rolling = (roll: number, isLucky = false) =>
  new SlotMachine(REELS, isLucky, { byte: () => roll });

/** The symbols won in many spins, stopped at random moments. */
function wins(machine: SlotMachine, bet: number): number[] {
  const finger = seededRng(1);
  return Array.from({ length: 2000 }).flatMap(() => {
    machine.pull();
    do if (finger.byte() < 20) machine.press(); while (machine.turn());
    assert.ok(machine.notches.every((notch) => notch % 2 === 0));
    let verdict;
    while ((verdict = machine.judge(bet)) === "nudged");
    return verdict === "lost" ? [] : verdict;
  });
}

Deno.test("of 256 rolls, 2 allow a jackpot and 43 a lesser win; on the lucky machine, 5 and 40", () => {
  for (const [isLucky, expected] of [[false, [2, 43]], [true, [5, 40]]] as const) {
    const allowed = Array.from({ length: 256 }, (_, roll) => {
      const machine = rolling(roll, isLucky);
      machine.pull();
      return machine.allows;
    });
    const count = (kind: string) => allowed.filter((allows) => allows === kind).length;
    assert.deepEqual([count("jackpot"), count("win")], expected);
  }
});

Deno.test("no timing wins what the roll does not allow", () => {
  assert.deepEqual(wins(rolling(1), 3), []);
  assert.deepEqual(new Set(wins(rolling(220), 3)), new Set([2, 3, 4, 5]));
  assert.ok(wins(rolling(255), 3).some(isJackpot));
});

Deno.test("a higher bet plays more lines", () => {
  const [one, two, three] = [1, 2, 3].map((bet) => wins(rolling(220), bet).length);
  assert.ok(0 < one && one < two && two < three, `${one}, ${two}, ${three}`);
});

Deno.test("a roll of 0 starts a streak, which each small win shortens and sevens end", () => {
  const machine = rolling(0);
  machine.pull();
  machine.pull();
  assert.deepEqual([machine.allows, machine.pay(2), machine.streak], ["win", 8, 59]);
  assert.deepEqual([machine.pay(0), machine.streak], [300, 0]);
});

Deno.test("bars use a jackpot up, and sevens do so on a high roll", () => {
  for (
    const [symbol, roll, left] of [[1, 0, "nothing"], [0, 127, "jackpot"], [
      0,
      128,
      "nothing",
    ]] as const
  ) {
    const machine = rolling(roll);
    machine.allows = "jackpot";
    machine.pay(symbol);
    assert.equal(machine.allows, left);
  }
});
