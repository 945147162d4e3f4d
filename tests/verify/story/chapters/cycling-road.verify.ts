/** Routes 12 to 18 and their gates, on the guest and on the cartridge. */

import { at, compareWithRom } from "../compare-with-rom.ts";
import { playFrom } from "../setting.ts";
import { LOSER } from "../failure-setups.ts";

for (const [route, warp] of [[12, "ROUTE_12:10,61"], [16, "ROUTE_16:27,10"]] as const) {
  const bag = "POKE_FLUTE:1";
  compareWithRom(
    `the flute wakes Route ${route}'s Snorlax, once`,
    at(warp, { bag }),
    `
    talk Snorlax
    use POKE_FLUTE
    expect event BEAT_ROUTE${route}_SNORLAX
    use POKE_FLUTE
  `,
  );
  compareWithRom(
    `losing to Route ${route}'s Snorlax`,
    { warp, bag, ...LOSER, party: "RATTATA:2" },
    "use POKE_FLUTE\nexpect at PALLET_TOWN",
  );
}

for (const [gate, firstRow] of [["ROUTE_16_GATE_1F", 7], ["ROUTE_18_GATE_1F", 3]] as const) {
  for (let row = firstRow; row < firstRow + 4; row++) {
    compareWithRom(
      `${gate} turns a walker back from row ${row}`,
      at(`${gate}:5,${row}`),
      `
      walk LEFT 1
      read
      expect at ${gate} 5 ${firstRow}
    `,
    );
  }
}

for (const [route, inside, outside] of [[16, "5,8", "17 10"], [18, "5,4", "33 8"]]) {
  compareWithRom(
    `Route ${route}'s gate puts a cyclist on the saddle`,
    at(`ROUTE_${route}_GATE_1F:${inside}`, {
      bag: "BICYCLE:1",
      prepare: ({ scene }) => scene.setLastMap(`ROUTE_${route}`),
    }),
    `
    talk Guard
    goto ROUTE_${route} ${outside}
    use BICYCLE
    mark riding
    goto ROUTE_${route}_GATE_1F
  `,
  );
}

Deno.test("a game saved on Cycling Road goes on riding, to its end", () => {
  const before = playFrom({
    warp: "ROUTE_16_GATE_1F:5,8",
    bag: "BICYCLE:1",
    prepare: ({ scene }) => scene.setLastMap("ROUTE_16"),
  });
  before.play("goto ROUTE_17 2 8", "mark slope");
  playFrom({ saved: before.saves.get("slope") }).play(
    "wait 90",
    "expect not at ROUTE_17 2 8",
    "goto FUCHSIA_CITY",
  );
});

for (const route of [12, 16, 18]) {
  const gate = `ROUTE_${route}_GATE_2F`;
  const look = (x: number) => `goto ${gate} ${x} 3\ntalk ${x} 2`;
  compareWithRom(`the view from ${gate}`, at(`${gate}:6,4`), `${look(6)}\n${look(1)}`);
}
