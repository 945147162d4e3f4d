/** A story's tape: from the title through its first battle, and its last part through to a save. */

import assert from "node:assert/strict";
import { OPS } from "../../../schema/ops.ts";
import { packOf } from "../../../schema/releases.ts";
import { TRACE_SAMPLE_RATE } from "../../../schema/trace.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { compareTape } from "../../console/checks/tape.ts";
import { type PlayedTape, playInV8 } from "../../console/test-console.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { listen } from "../../../headless/sound/listen.ts";
import { parseTape, readTape, type Tape } from "../../../headless/tape/mod.ts";
import { runAutopilot, type TestVita } from "../test-vita.ts";

/** Most of the way to the Boulder Badge is training, which only V8 plays. */
const STORIES = {
  demo: { whole: "demo/adventure.tape", last: "demo/adventure.tape", resume: "CARRY ON" },
  "red-blue": { whole: "story/squirtle.tape", last: "story/pewter.tape", resume: "CONTINUE" },
  yellow: { whole: "yellow/pikachu.tape", last: "story/pewter.tape", resume: "CONTINUE" },
};
const SAVING = "press START\nchoose SAVE\nchoose YES\nwait 60";

const DRAWN_EVERY = 256;
/** By then both fighters are out. */
const INTO_BATTLE_TICKS = 400;
/** The speaker is up to this far behind the game when a run ends. */
const LAG_SAMPLES = TRACE_SAMPLE_RATE / 4 * 2;

const fixture = (file: string) => readTape(fromRoot("fixtures", "tapes", file));

function ticksWith({ ops }: PlayedTape, { code }: { code: number }): number[] {
  return [...ops.keys()].filter((tick) => {
    for (let at = 0; at < ops[tick].length; at += 1 + (ops[tick][at] >>> 16)) {
      if ((ops[tick][at] & 0xffff) === code) return true;
    }
  });
}

function withLastBattleMarked(played: PlayedTape): PlayedTape {
  const tick = ticksWith(played, OPS.arena).at(-1)! + INTO_BATTLE_TICKS;
  return { ...played, marks: [...played.marks, { name: "battle", tick }] };
}

function planOf(played: PlayedTape) {
  const marks = played.marks.map(({ tick }) => tick);
  return { ...played, marks, draws: (tick: number) => tick % DRAWN_EVERY === 0 };
}

function standing(
  { status: { mapId, x, y, mode }, observation: { money, badges, party } }: PlayedTape,
) {
  return { mapId, x, y, mode, money, badges, party };
}

export function playthroughChecks(device: TestVita, reports: ReportFolder): Check[] {
  const { game, rung, graph: { cartridge } } = device;
  const story = STORIES[packOf(cartridge.id)];
  const play = (name: string, tape: Tape, saved?: Uint8Array, title = !saved) =>
    playInV8(game, name, tape, { title, saved, rung });

  /** With the screen at the synth's own 60 Hz, no tick is held or skipped to keep the two in step. */
  async function firstBattle(): Promise<string> {
    const whole = await play("first-battle", await fixture(story.whole));
    const [end] = ticksWith(whole, OPS.endArena);
    const played = withLastBattleMarked({
      ...whole,
      buttons: whole.buttons.slice(0, end),
      ops: whole.ops.slice(0, end),
      marks: whole.marks.filter(({ tick }) => tick < end),
    });
    const run = runAutopilot(device.start, { ...planOf(played), keepsTime: true }, {
      framesPerSecond: 60,
    });
    const summary = await compareTape(device, reports, played, run);

    const [heard, sim] = [run.stereo, await listen(device.render, game.pak, played.ops)];
    assert.ok(heard.length > sim.length - LAG_SAMPLES && heard.some(Boolean), "It fell silent");
    const stray = heard.subarray(0, sim.length).findIndex((level, at) => level !== sim[at]);
    assert.equal(stray, -1, `The sound strays after ${stray / 2 / TRACE_SAMPLE_RATE} s`);
    return `${summary}; every sample is the sim's`;
  }

  async function playthrough(): Promise<string> {
    const [whole, last] = [await fixture(story.whole), await fixture(story.last)];
    const before = whole.slice(0, -last.length);
    const saved = before.length > 0 ? (await play("before", before)).save : undefined;
    const tape = [...last, ...parseTape(SAVING, "the playthrough")];
    const played = withLastBattleMarked(await play("playthrough", tape, saved));
    const run = await device.runAutopilot(planOf(played), played.files);
    const summary = await compareTape(device, reports, played, run);

    const resuming = `choose ${story.resume}\nmark summary\npress A\nread\nmark field`;
    const written = run.written["game.sav"];
    const again = await play("reloaded", parseTape(resuming, "the reload"), written, true);
    assert.deepEqual(standing(again), standing(played));
    await compareTape(
      device,
      reports,
      again,
      await device.runAutopilot(planOf(again), again.files),
    );
    return `${summary}; its save loads again`;
  }

  return [{ name: "first-battle", run: firstBattle }, { name: "playthrough", run: playthrough }];
}
