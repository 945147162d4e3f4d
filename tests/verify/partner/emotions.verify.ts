/** Which emotion is chosen, and what each one shows and says, as the cartridge plays it. */

import assert from "node:assert/strict";
import { IMPRESSIONS } from "../../../guest/data/partner-data.ts";
import { emotionNow } from "../../../guest/features/partner/emotions.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { bubbleName } from "../../../importer/graphics/sprites.ts";
import { joinTiles, pixelRow } from "../../../importer/graphics/tiles.ts";
import { sampleName } from "../../../importer/sound/samples.ts";
import type { EmotionStep } from "../../../schema/gen/partner.ts";
import { DOWN } from "../../../schema/records/facing.ts";
import { range } from "../import/cross-check.ts";
import { onlyIn } from "../pack.ts";
import { gen } from "../story/kanto.ts";
import { PartnerProbe } from "./probe.ts";

const WAVE_LEVEL = 0xff1c;
const PORTRAIT = { column: 7, row: 6, side: 5 };
const PASS_TICKS = 3;
const MOVE_PASS_TICKS = 2;

/** Each value beside a limit, and a few between. */
const around = (
  limits: readonly number[],
) => [0, 20, 75, 180, ...limits.flatMap((limit) => [limit, limit + 1 & 0xff])];

onlyIn("yellow", "Pikachu's emotions", () => {
  const { emotions, happinessLimits, moodLimits } = gen.partner!;

  Deno.test("the emotion is the cartridge's for each happiness, mood, ailment and place", () => {
    using probe = new PartnerProbe("ONIX:9,PIKACHU:5");
    const { game, game: { data, progress } } = probe;
    const chosen = new Set<number>();
    let count = 0;
    probe.stub("DoStarterPikachuEmotions");
    // The Fan Club's own scene has been.
    probe.set({ wPikachuMapScriptFlags: 0x80 });
    function compare(feelings: Parameters<PartnerProbe["feel"]>[0], status = 0): void {
      const { map } = game.world.area;
      progress.party[1].status = status;
      probe.feel(feelings);
      probe.set({ wCurMap: map.id }).ask("TalkToPikachu");
      const where = `${map.name} ${status} ${JSON.stringify(feelings)}`;
      assert.equal(emotionNow(game), probe.read("wExpressionNumber"), where);
      chosen.add(emotionNow(game));
      count++;
    }
    for (const happiness of around(happinessLimits)) {
      for (const mood of around(moodLimits)) compare({ happiness, mood });
    }
    for (const [index, { name }] of gen.maps.entries()) {
      game.field.start({ map: data.id("map", name), cellX: 0, cellY: 0 }, DOWN);
      for (const status of [0, 1, STATUS.sleep, STATUS.poison, STATUS.paralysis]) {
        compare({ impression: IMPRESSIONS[index % IMPRESSIONS.length] }, status);
      }
    }
    // The others are those of scenes.
    assert.equal(chosen.size, 26);
    console.log(`${count} cases`);
  });

  Deno.test("each emotion has the cartridge's bubbles, voice, moves and frames", () => {
    using probe = new PartnerProbe("PIKACHU:5");
    const frames = new Set<string>();
    emotions.forEach((steps, number) => {
      assert.deepEqual(steps.flatMap(passesOf), played(probe.reset(), number), `emotion ${number}`);
      for (const step of steps) if (step.kind === "portrait") frames.add(step.sheet);
    });
    const sheets = Object.keys(gen.sheets).filter((name) => name.includes("portrait"));
    assert.deepEqual(frames, new Set(sheets));
    console.log(`${emotions.length} emotions, ${frames.size} frames`);
  });

  Deno.test("each sample has the bytes and the length that the cartridge plays", () => {
    using probe = new PartnerProbe("PIKACHU:5");
    const samples = gen.sounds.samples!;
    let bytes: number[] = [];
    probe.on("PlayPikachuPCM.loop", () =>
      bytes.push(probe.read(
        { bank: probe.read("hLoadedROMBank"), address: probe.register("hl") },
      )));
    let start = 0;
    probe.on("PlayPikachuPCM", () => start = probe.frame);
    samples.forEach(({ bits, ticks }, e) => {
      bytes = [];
      probe.call("PlayPikachuSoundClip", { e });
      assert.equal(Uint8Array.from(bytes).toHex(), bits);
      // Its frames are half a percent longer than our ticks.
      assert.ok(Math.abs(probe.frame - start - ticks) <= 2, `${ticks} ticks`);
    });
    assert.equal(samples.length, 42);

    let levels = "";
    probe.onWrite(WAVE_LEVEL, 1, () => void (levels += probe.register("a") >> 5));
    const { bank, address } = probe.place("PikachuCry1");
    probe.ask("PlayPikachuPCM", { b: bank, hl: address });
    const bits = Array.from(
      Uint8Array.fromHex(samples[0].bits),
      (byte) => byte.toString(2).padStart(8, "0"),
    );
    assert.equal(levels, bits.join(""));
  });
});

/** What `played` would note. */
function passesOf(step: EmotionStep): string[] {
  switch (step.kind) {
    case "bubble":
      return [step.sprite];
    case "speak":
      return [step.sound];
    case "portrait":
      return Array(step.ticks / PASS_TICKS).fill(gen.sheets[step.sheet].shades);
    case "hop":
      return [`hop ${step.pixels} ${step.ticks}`];
    case "turn":
      return ["turn"];
    case "wait":
      return [`wait ${step.ticks}`];
    case "shock":
      return [`shock ${step.pitch} ${step.tempo} ${step.ticks}`];
    default:
      return [];
  }
}

/** Plays an emotion with no waiting, and notes what can be seen and heard. */
function played(probe: PartnerProbe, number: number): string[] {
  const noted: string[] = [];
  probe.ask("DisableLCD");
  for (const wait of ["DelayFrame", "Delay3", "PlaySound", "WaitForSoundToFinish"]) {
    probe.stub(wait);
  }
  for (
    const colour of [
      "LoadOverworldPikachuFrontpicPalettes",
      "RunDefaultPaletteCommand",
      "UpdateCGBPal_BGP",
    ]
  ) {
    probe.stub(colour);
  }
  probe.stub("EmotionBubble", () => noted.push(bubbleName(probe.read("wWhichEmotionBubble"))));
  probe.stub("PlayPikachuSoundClip", () => noted.push(sampleName(probe.register("e"))));
  probe.on("PikaPicAnimTimerAndJoypad", () => noted.push(portraitOn(probe)));
  probe.stub("CopyVideoData", () => {
    const from = { bank: probe.register("b"), address: probe.register("de") };
    const bytes = from.address < 0x8000
      ? probe.readBytes(from, 16 * probe.register("c"))
      : probe.sram
        .slice(from.address - 0xa000).slice(0, 16 * probe.register("c"));
    probe.write(probe.register("hl"), bytes);
  });

  let shockTicks = 0;
  probe.stub("DelayFrames", () => shockTicks += probe.register("c"));
  probe.on("PikaPicAnimCommand_ret", () => {
    noted.push(
      `shock ${probe.read("wFrequencyModifier")} ${probe.read("wTempoModifier")} ${shockTicks}`,
    );
  });

  let [passes, highest, facing] = [0, 0, 0];
  const facingNow = () => probe.read("wSpritePlayerStateData1ImageIndex") & 0x0c;
  probe.on("ExecutePikachuMovementCommand", () => {
    [passes, highest, facing] = [0, 0, facingNow()];
  });
  probe.on("AnimatePikachuShadow", () => {
    const ticks = ++passes * MOVE_PASS_TICKS;
    const hasTurned = probe.read("wCurPikaMovementFunc2") !== 0 && facingNow() !== facing;
    facing = facingNow();
    highest = Math.max(highest, -probe.read("wPikachuMovementYOffset") & 0xff);
    if (hasTurned) noted.push("turn");
    else if (probe.read("wPikachuMovementFlags") & 0x80) {
      noted.push(highest > 0 ? `hop ${highest} ${ticks}` : `wait ${ticks}`);
    }
  });
  probe.ask("PlaySpecificPikachuEmotion", { e: number });
  return noted;
}

function portraitOn(probe: PartnerProbe): string {
  const { column, row, side } = PORTRAIT;
  const tiles = range(side * side).map((at) => {
    const tile = probe.read("wTileMap", (row + Math.floor(at / side)) * 20 + column + at % side);
    const bytes = probe.readBytes("vChars0", 16, tile * 16);
    return range(8).map((y) => pixelRow(bytes[2 * y], bytes[2 * y + 1])).join("");
  });
  return joinTiles(tiles, side);
}
