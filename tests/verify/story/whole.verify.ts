import assert from "node:assert/strict";
import { bootInV8 } from "../../../headless/tape/engine.ts";
import { bootInQuickJs } from "../../../headless/tape/quickjs.ts";
import { readTape, runTape } from "../../../headless/tape/mod.ts";
import { RELEASES } from "../../../schema/releases.ts";
import { readGame } from "../../../tasks/headless.ts";
import { assertEveryCameraSavesTheSame } from "../../support/cameras.ts";
import { cooked, graph, version } from "../reference.ts";
import { Playthrough, TAPES } from "./kanto.ts";

const TICKS_AN_HOUR = 216_000;

const secondsSince = (start: number) => Math.round((performance.now() - start) / 1000);

Deno.test("buttons alone play from the title to the credits and on, alike under each camera and QuickJS", async () => {
  await cooked();
  const [game, tape] = [
    await readGame(graph),
    await readTape(`${TAPES}/${RELEASES[version].game}.tape`),
  ];
  let start = performance.now();
  const { buttons, ops, options, save } = await runTape(game, tape, { title: true });
  const hours = (buttons.length / TICKS_AN_HOUR).toFixed(1);
  console.log(`${buttons.length} ticks, ${hours} hours of play, in ${secondsSince(start)} s`);

  const { badges, hallOfFameTeams } = new Playthrough({ saved: save }).game.progress;
  assert.deepEqual({ badges, hallOfFameTeams }, { badges: 0xff, hallOfFameTeams: 1 });

  start = performance.now();
  assertEveryCameraSavesTheSame(
    (camera) => bootInV8(game, { ...options, ...camera }),
    buttons,
    save,
  );
  console.log(`The same save under every camera, in ${secondsSince(start)} s`);

  start = performance.now();
  using guest = await bootInQuickJs(game, options);
  buttons.forEach((held, tick) => {
    if (guest.frame(held).join() !== ops[tick].join()) assert.fail(`Tick ${tick}'s ops differ`);
  });
  assert.deepEqual(guest.save(), save);
  console.log(`The same ops under QuickJS, in ${secondsSince(start)} s`);
});
