import assert from "node:assert/strict";
import type { Driver } from "../../../../headless/tape/driver.ts";
import { playLines } from "../../../../headless/tape/lines.ts";
import { parseTape } from "../../../../headless/tape/mod.ts";
import { cartridgeFacts, guestFacts } from "../../save/facts.ts";
import { isYellow } from "../../pack.ts";
import type { CartridgeDriver } from "../cartridge-driver.ts";
import { perform } from "../compare-with-rom.ts";
import { gen } from "../kanto.ts";
import { CHAMPION } from "../setting.ts";

const TRADES = isYellow
  ? [
    ["ROUTE_2_TRADE_HOUSE:4,2", "Gameboy", "CLEFAIRY"],
    // The Machoke that she gives evolves.
    ["UNDERGROUND_PATH_ROUTE_5:3,6", "Girl", "CUBONE"],
    ["ROUTE_11_GATE_2F:6,6", "Youngster", "LICKITUNG"],
    ["ROUTE_18_GATE_2F:6,6", "Cook", "TANGELA"],
  ]
  : [
    ["ROUTE_2_TRADE_HOUSE:4,2", "Gameboy", "ABRA"],
    ["CERULEAN_TRADE_HOUSE:2,6", "Gambler", "POLIWHIRL"],
    ["UNDERGROUND_PATH_ROUTE_5:3,6", "Girl", "NIDORAN_M"],
    ["VERMILION_TRADE_HOUSE:2,6", "Girl", "SPEAROW"],
    ["ROUTE_11_GATE_2F:6,6", "Youngster", "NIDORINO"],
  ];

for (const [warp, trader, species] of TRADES) {
  Deno.test(`the trade for ${species}, declined, mistaken and made`, () => {
    const offer = `talk ${trader}\nchoose YES`;
    const lines = `
      talk ${trader}
      choose NO
      ${offer}
      choose BLASTOISE
      mark refused
      ${offer}
      choose ${species.replace("_M", "")}
      expect not party ${species}
      talk ${trader}
    `;
    let driver!: CartridgeDriver;
    const guest = perform(
      {
        warp,
        party: `${species}:17,${CHAMPION}`,
        alter: (one) => void (driver = one),
      },
      parseTape(lines, "trade"),
    );
    const [ours, theirs] = [guestFacts(guest.game), cartridgeFacts(driver.cartridge)].map(
      (facts) => {
        const { level, experience, moves, nickname, trainerName } = facts.party[1];
        return { level, experience, moves, nickname, trainerName };
      },
    );
    assert.deepEqual(ours, theirs);
    for (const side of [driver, guest]) {
      assert.ok(summaryShown(side).includes(gen.texts.TrainerCharText));
    }
  });
}

/** The trainer's name on the summary of the second of the party. */
function summaryShown(driver: Driver): string {
  playLines(
    parseTape(
      "press START\nread\nchoose POKEMON\npress DOWN\nread\npress A\nread\nif screen DIG\npress DOWN\nread\nend\npress A\nwait 200",
      "summary",
    ),
    driver,
  );
  return driver.observation().texts.join();
}
