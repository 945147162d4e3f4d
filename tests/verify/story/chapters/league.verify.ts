/** The Elite Four, the Champion, and the save that the ending leaves. */

import assert from "node:assert/strict";
import { boxed } from "../../../../guest/rules/party/creature.ts";
import { newProgress, STATUS_FLAGS } from "../../../../guest/rules/progress.ts";
import { recordedTeams } from "../../../../guest/rules/save/hall-of-fame.ts";
import { writeSave } from "../../../../guest/rules/save/mod.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { SAVE_BYTES } from "../../../../schema/save/layout.ts";
import { STORAGE } from "../../../../schema/save/storage.ts";
import { fight } from "../../../../headless/tape/intent/fight.ts";
import { storageFor } from "../../../../headless/tape/start.ts";
import { TestGame } from "../../../support/test-game.ts";
import { press, rest } from "../../../../headless/tape/walk.ts";
import { cartridgeStory } from "../../pack.ts";
import { cartridgeFacts, guestFacts } from "../../save/facts.ts";
import { CartridgeDriver } from "../cartridge-driver.ts";
import { Playthrough, records } from "../kanto.ts";
import { assertSameWords, recordText } from "../record-text.ts";
import {
  assertSameTraces,
  compareAcrossSaves,
  compareWithRom,
  tracesOf,
} from "../compare-with-rom.ts";
import { ACE, playFrom, saveFor, type Setting } from "../setting.ts";
import { LOSER } from "../failure-setups.ts";
import { CalmGame } from "../calm-game.ts";

const FOUR = [
  ["LORELEIS_ROOM:4,3", "talk Lorelei"],
  ["BRUNOS_ROOM:4,3", "talk Bruno"],
  ["AGATHAS_ROOM:4,3", "talk Agatha"],
  ["LANCES_ROOM:6,3", "goto LANCES_ROOM 6 2"],
];
const RUN_AWAY = "walk DOWN 9\nread";

compareAcrossSaves(
  "the four, with a save in each room and no way back",
  { ...ACE, warp: "INDIGO_PLATEAU_LOBBY:8,2" },
  `goto LORELEIS_ROOM\nmark in\n${RUN_AWAY}`,
  `talk Lorelei\nmark won\ntalk Lorelei\ngoto BRUNOS_ROOM\n${RUN_AWAY}`,
  `talk Bruno\ngoto AGATHAS_ROOM\n${RUN_AWAY}`,
  "talk Agatha\nmark won\ngoto LANCES_ROOM\nmark in\ngoto LANCES_ROOM 6 11\n" +
    "expect event LANCES_ROOM_LOCK_DOOR",
  "goto LANCES_ROOM 6 2\ntalk Lance",
);

const LAST_ROOM: Setting = {
  warp: "LANCES_ROOM:5,1",
  events: [
    "BEAT_LORELEIS_ROOM_TRAINER_0",
    "AUTOWALKED_INTO_LORELEIS_ROOM",
    "BEAT_LANCES_ROOM_TRAINER_0",
    "BEAT_LANCE",
    "LANCES_ROOM_LOCK_DOOR",
  ],
  prepare({ scene, progress }) {
    scene.setStageOf("CHAMPIONS_ROOM", 1);
    progress.statusFlags.set(STATUS_FLAGS.startedEliteFour, true);
  },
};
const TO_THE_CHAMPION = "hold UP 40\nread";

for (const [warp, battle] of FOUR) {
  compareWithRom(`losing in ${warp}`, { warp, ...LOSER }, `${battle}\nexpect at PALLET_TOWN`);
}

compareWithRom(
  "the challenge starts again from the lobby",
  { ...LAST_ROOM, warp: "INDIGO_PLATEAU:9,6" },
  "goto INDIGO_PLATEAU_LOBBY\nexpect not event BEAT_LANCE\ngoto LORELEIS_ROOM",
);

const WINNERS = { ...LAST_ROOM, ...ACE, party: `PIDGEY:9,${ACE.party}` };
/** Ten minutes. */
const ENDING_FRAMES = 36_000;

Deno.test("the ending leaves the cartridge's save, and both continue from home", () => {
  const guest = playFrom(WINNERS);
  guest.play(TO_THE_CHAMPION);
  const ours = writeSave(guest.game.saves.find().saved!, guest.data);

  using driver = new CartridgeDriver();
  const { cartridge } = driver;
  driver.start(saveFor(WINNERS));
  driver.hold(BUTTONS.UP, 20);
  for (let frames = 0;; frames += 4) {
    assert.ok(frames < ENDING_FRAMES, "The cartridge did not restart");
    const buttons = frames % 8 === 0 ? BUTTONS.A : 0;
    if (cartridge.runUntil(["Init"], { maxFrames: 4, buttons })) break;
  }
  const theirs = cartridge.sram.slice(0, SAVE_BYTES);

  const continued = new CalmGame({ saved: theirs });
  const teamsOf = ({ game }: Playthrough) => recordedTeams(game.progress);
  assert.equal(teamsOf(continued)[0].members.length, 2);
  assert.deepEqual(teamsOf(new Playthrough({ saved: ours })), teamsOf(continued));

  // Each continues from the save that the other wrote.
  driver.start(ours);
  assert.equal(continued.place, "PALLET_TOWN:5,6");
  assertSameTraces(
    tracesOf("home", driver, cartridgeFacts(cartridge)),
    tracesOf("home", continued, guestFacts(continued.game)),
    ["money", "seen"],
  );
});

Deno.test("the Champion and the professor say what they do on the cartridge", () => {
  const saved = saveFor(WINNERS);
  using cartridge = new CartridgeDriver();
  cartridge.start(saved);
  const [ours, theirs] = [new Playthrough({ saved }), cartridge].map((driver) => {
    const heard: string[] = [];
    const isInBattle = () => driver === cartridge && cartridge.cartridge.read("wIsInBattle") !== 0;
    const listener = recordText(driver, heard, isInBattle);
    driver.hold(BUTTONS.UP, 40);
    for (let ticks = 0; driver.status().mapId !== driver.data.id("map", "HALL_OF_FAME"); ticks++) {
      assert.ok(ticks < ENDING_FRAMES, "The player was not led to the Hall of Fame");
      fight(driver);
      rest(driver, 2);
      if (driver.status().waiting) press(listener, BUTTONS.A);
    }
    return heard;
  });
  assertSameWords(ours, theirs);
});

Deno.test("a new game after the credits keeps nothing of the last", () => {
  const guest = playFrom({
    ...WINNERS,
    prepare(game) {
      WINNERS.prepare!(game);
      game.progress.dayCare = boxed(game.progress.party[0]);
    },
  });
  guest.play(TO_THE_CHAMPION, "press A", "wait 60", "expect mode title");
  const { progress } = guest.game;
  assert.deepEqual({ ...progress, playTicks: 0 }, newProgress(guest.data.newGame()));
});

Deno.test("if the ending cannot save, the game goes on from home with its record", () => {
  const saved = saveFor(WINNERS);
  const storage = { ...storageFor({ saved }), store: () => STORAGE.blocked };
  const guest = new TestGame(records, { saved }, cartridgeStory, storage);
  guest.play(TO_THE_CHAMPION, "press A", "read", "expect at PALLET_TOWN 5 6", "goto REDS_HOUSE_1F");
  assert.equal(guest.game.progress.hallOfFameTeams, 1);
});

Deno.test("a second victory is recorded after the first", () => {
  const guest = playFrom(WINNERS);
  guest.play(TO_THE_CHAMPION, "press A", "wait 60", "choose CONTINUE", "press A", "read");
  const again = playFrom({ ...LAST_ROOM, saved: guest.game.saves.toBytes() });
  again.play(TO_THE_CHAMPION);
  assert.deepEqual(recordedTeams(again.game.progress).map(({ number }) => number), [
    1,
    2,
  ]);
});

for (
  const [species, evolved] of [["KADABRA", "ALAKAZAM"], ["MACHOKE", "MACHAMP"], [
    "GRAVELER",
    "GOLEM",
  ], ["HAUNTER", "GENGAR"]]
) {
  Deno.test(`the link club evolves ${species} only with the setting on, and if asked`, () => {
    const guest = playFrom({ warp: "CERULEAN_POKECENTER:11,3", party: `${species}:30` });
    guest.play("talk Link", "expect mode field", `expect party ${species}`);
    guest.game.settings.tradeEvolution = true;
    guest.play("talk Link", "choose NO", `expect party ${species}`);
    guest.play("talk Link", "choose YES", `expect party ${evolved}`, "goto CERULEAN_CITY");
  });
}
