/** The surfing game and the cartridge's, with the same buttons and the same waves. */

import assert from "node:assert/strict";
import { playSurfingGame } from "../../../games/yellow/screens/mod.ts";
import { highScoreIn } from "../../../games/yellow/screens/surfing/high-score.ts";
import { Ride } from "../../../games/yellow/screens/surfing/ride.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { soundsStarted } from "../../../headless/sound/started.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { SurfingRecord } from "../../../schema/records/surfing.ts";
import { AT } from "../../../schema/save/layout.ts";
import { PLAYERS } from "../../support/surfers.ts";
import { playScript, TestGame } from "../../support/test-game.ts";
import { records } from "../field/comparison.ts";
import { onlyIn } from "../pack.ts";
import { soundNamer } from "../sound/cue-log.ts";
import { BeachCartridge } from "./beach-cartridge.ts";

const RIDES = 12;
/** By `wSurfingMinigamePikachuState` and `wSurfingMinigameRoutineNumber`. */
const STATES = ["riding", "jumping", "landing", "crashed", "stopped"];
const STAGES: Record<number, string> = { 1: "race", 2: "coast", 3: "ashore", 12: "spent" };
const SPENT_TICKS = 300;

/** One in eight is the roll that keeps the sea calm. */
function waveRolls(seed: number): () => number {
  const rng = seededRng(seed);
  return () => rng.byte() & 7 ? rng.byte() : 0;
}

function theirs(cartridge: BeachCartridge) {
  const state = STATES[cartridge.read("wSurfingMinigamePikachuState")];
  const [high, middle, low] = cartridge.readBytes("wSurfingMinigameDistance", 3);
  return {
    stage: STAGES[cartridge.read("wSurfingMinigameRoutineNumber")],
    state,
    angle: state === "crashed" ? undefined : cartridge.read("wAnimatedObjectDataStructs", 1),
    y: cartridge.read("wAnimatedObjectDataStructs", 5),
    speed: cartridge.word("wSurfingMinigamePikachuSpeed"),
    distance: high << 16 | middle << 8 | low,
    scroll: cartridge.read("hSCX"),
    hp: cartridge.decimal("wSurfingMinigamePikachuHP"),
    radness: cartridge.decimal("wSurfingMinigameRadnessScore"),
  };
}

function ours({ stage, surfer: { state, angle, y, speed }, course, distance, hp, radness }: Ride) {
  const [shown, scroll] = [state === "crashed" ? undefined : angle, course.scroll >> 8 & 0xff];
  return { stage, state, angle: shown, y: y >> 8, speed, distance, scroll, hp, radness };
}

const newGame = () => new TestGame(records, { warp: "SUMMER_BEACH_HOUSE:5,5" });

/** Plays both sides to the beach, or to some time after the last HP. Returns each tick's buttons. */
function rideBoth(cartridge: BeachCartridge, seed: number, seen = new Set<string>()): number[] {
  const record = newGame().game.data.optional("surfing", 0, SurfingRecord)!;
  const ride = new Ride(record, { byte: waveRolls(seed) });
  const player = [PLAYERS.idle, PLAYERS.wild, PLAYERS.skilled, PLAYERS.skilled][seed % 4](
    seededRng(-seed),
  );
  const played: number[] = [];
  cartridge.restart();
  cartridge.roll = waveRolls(seed);
  for (let spent = 0; spent < SPENT_TICKS; spent += Number(ride.stage === "spent")) {
    const buttons = player(ride);
    played.push(buttons);
    cartridge.step(buttons);
    ride.step(buttons);
    seen.add(ride.stage).add(ride.surfer.state).add(`${ride.surfer.points} points`);
    if (ride.stage === "ashore") {
      assert.equal(theirs(cartridge).stage, "ashore");
      break;
    }
    const [our, their] = [ours(ride), theirs(cartridge)];
    if (JSON.stringify(our) === JSON.stringify(their)) continue;
    assert.deepEqual({ seed, tick: played.length, ...our }, {
      seed,
      tick: played.length,
      ...their,
    });
  }
  return played;
}

onlyIn("yellow", "the surfing game", () => {
  Deno.test("every tick of a ride has the cartridge's place, speed, angle, HP and radness", () => {
    using cartridge = new BeachCartridge();
    const seen = new Set<string>();
    let ticks = 0;
    for (let seed = 0; seed < RIDES; seed++) ticks += rideBoth(cartridge, seed, seen).length;
    console.log(`${RIDES} rides, ${ticks} ticks`);
    const points = [50, 150, 180].map((points) => `${points} points`);
    assert.deepEqual(
      [...STATES, ...Object.values(STAGES), ...points].filter((one) => !seen.has(one)),
      [],
    );
  });

  for (const best of [0x0000, 0x9999]) {
    Deno.test(`a whole game has the cartridge's sounds, and leaves its high score after ${best.toString(16)}`, () => {
      using cartridge = new BeachCartridge();
      const [nameOf, heard] = [soundNamer(cartridge), [] as string[]];
      const seed = 2;
      const bytes = [best & 0xff, best >> 8];
      cartridge.onExecute(
        "PlaySound",
        () => heard.push(...nameOf("wAudioROMBank", cartridge.register("a"))),
      );
      const played = rideBoth(cartridge, seed);
      cartridge.write("wSurfingMinigameHiScore", bytes);
      assert.ok(cartridge.runUntil(["SurfingMinigame_ExitOnPressA"]));

      const guest = newGame();
      const { data, display, progress: { image }, rng } = guest.game;
      image.set(bytes, AT.wSurfingMinigameHiScore);
      playScript(guest.game, playSurfingGame(guest.game, false));
      while (!display.screen.views.some(({ name }) => name === "surfingGauges")) guest.hold(0);
      const first = guest.ops.length;
      rng.byte = waveRolls(seed);
      for (const buttons of played.slice(1)) guest.hold(buttons);
      while (!guest.status().menu) guest.hold(0);
      const sounds = guest.ops.slice(first).flatMap((words) => soundsStarted(words, data));
      assert.deepEqual(
        sounds.map(({ name }) => name).filter((name) => name.startsWith("SFX")),
        heard,
      );
      assert.equal(highScoreIn(image), cartridge.decimal("wSurfingMinigameHiScore"));
      assert.ok(highScoreIn(image) > 0);
      guest.hold(BUTTONS.A);
      guest.play("wait 60", "expect mode field");
    });
  }
});
