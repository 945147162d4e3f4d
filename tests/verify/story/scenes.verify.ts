import assert from "node:assert/strict";
import { playLines } from "../../../headless/tape/lines.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import type { Game } from "../../support/test-game.ts";
import { cartridgeFacts, guestFacts } from "../save/facts.ts";
import { assertSameCues } from "../sound/cue-log.ts";
import { isYellow } from "../pack.ts";
import { CartridgeDriver } from "./cartridge-driver.ts";
import { leadWithChampion, storyTape } from "./kanto.ts";
import { assertSameTraces, perform, type Traces, tracesOf } from "./compare-with-rom.ts";
import { CalmGame } from "./calm-game.ts";

Deno.test("each scene up to Brock leaves the cartridge's own place, flags, people and bag", async () => {
  const tape = await storyTape("tour");
  const ours: Traces[] = [];
  const guest = new CalmGame();
  guest.mark = (name) => {
    ours.push(tracesOf(name, guest, guestFacts(guest.game)));
    leadWithChampion(guest.game);
  };
  playLines(tape, guest);

  let compared = 0;
  using driver = new CartridgeDriver();
  driver.start();
  driver.mark = (name) => {
    const theirs = tracesOf(name, driver, cartridgeFacts(driver.cartridge));
    assertSameTraces(ours[compared++], theirs, ["party", "money", "seen"]);
  };
  playLines(tape, driver);
  assert.equal(compared, ours.length);
  assertSameCues(guest.cues.heard, driver.cues.heard);
  console.log(`${compared} marks agree, over ${driver.cartridge.frame} frames of the cartridge`);
});

Deno.test("a comparison notices one event that differs", { sanitizeResources: false }, () => {
  const alter = ({ cartridge }: CartridgeDriver) => cartridge.write("wEventFlags", 1);
  assert.throws(
    () => perform({ warp: "PALLET_TOWN:5,6", alter }, parseTape("walk DOWN 1", "planted")),
    /events: the guest has \[\], the cartridge \["FOLLOWED_OAK_INTO_LAB"\]/,
  );
});

Deno.test("a comparison notices a wrong party, a wrong move and a wrong level", {
  sanitizeResources: false,
}, () => {
  const FAULTS = [
    ["CERULEAN_CITY:20,7", "walk UP 1", { party: 2 }, /foes: .*RIVAL1 2: .*RIVAL1 [38]: /],
    // Yellow gives a leader their moves by their party alone.
    ...isYellow ? [] : [
      [
        "PEWTER_GYM:4,2",
        "talk Brock",
        { gym: undefined },
        /foes: .*BROCK 1: .*BROCK 1: /,
      ] as const,
    ],
    ["ROUTE_12:10,61", "use POKE_FLUTE", { level: 31 }, /foes: .*SNORLAX 31.*SNORLAX 30/],
  ] as const;
  for (const [warp, lines, fault, report] of FAULTS) {
    const coach = ({ scene }: Game) => {
      const battle = scene.battle.bind(scene);
      scene.battle = (foe) => battle({ ...foe, ...fault });
    };
    const tape = parseTape(lines, "planted");
    assert.throws(() => perform({ warp, bag: "POKE_FLUTE:1", coach }, tape), report);
  }
});

Deno.test("a comparison notices a missing cry, a wrong effect and an extra wait", {
  sanitizeResources: false,
}, () => {
  const FAULTS: [fault: (game: Game) => void, report: RegExp][] = [
    [({ speaker }) => speaker.cry = () => {}, /The cartridge: .*SFX_CRY_00/],
    [({ speaker }) => {
      const play = speaker.play.bind(speaker);
      speaker.play = () => play("SFX_TINK");
    }, /The guest plays: .*SFX_TINK/],
    [({ textBox }) => {
      const close = textBox.close.bind(textBox);
      textBox.close = function* () {
        if (textBox.isOpen) yield* textBox.waitForButton();
        yield* close();
      };
    }, /The guest plays: .*button button/],
  ];
  const tape = parseTape("talk HouseNidoran\ntalk Man", "planted");
  const warp = "PEWTER_NIDORAN_HOUSE:4,6";
  perform({ warp }, tape);
  for (const [coach, report] of FAULTS) assert.throws(() => perform({ warp, coach }, tape), report);
});

Deno.test("a comparison notices a wrong text", { sanitizeResources: false }, () => {
  const coach = ({ scene }: Game) => {
    const say = scene.say.bind(scene);
    scene.say = () => say("PalletTownSignText");
  };
  const tape = parseTape("talk Girl", "planted");
  assert.throws(() => perform({ warp: "PALLET_TOWN:3,9", coach }, tape), /The guest says/);
});
