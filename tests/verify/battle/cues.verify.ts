import assert from "node:assert/strict";
import * as engine from "../../../guest/rules/battle/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { rom, version } from "../reference.ts";
import { BattleComparison } from "./comparison.ts";

const BATTLES = 300;
const FIRST_SEED = version === "red" ? 0 : BATTLES;
const gen = importRom(rom);

function differences(comparison: BattleComparison, battles: number): string[] {
  return Array.from({ length: battles }, (_, index) => comparison.play(FIRST_SEED + index, engine))
    .filter((difference) => difference !== undefined);
}

Deno.test(`${BATTLES} battles have the cartridge's songs, effects, cries and waits`, () => {
  using comparison = new BattleComparison(rom, version, gen, { hears: true });
  const found = differences(comparison, BATTLES);
  assert.equal(found.slice(0, 3).join("\n"), "", `${found.length} differ`);
  const { reached, choices, cues } = comparison;
  const moves = gen.moves.filter(({ id }) =>
    reached.has(`Player move ${id}`) || reached.has(`Enemy move ${id}`)
  );
  assert.equal(moves.length, gen.moves.length);
  assert.ok(cues!.heard.has("SFX_LEVEL_UP"));
  console.log(`${choices} choices; ${cues!.heard.size} different cues`);
});

Deno.test("a battle with one effect missing is found", () => {
  using comparison = new BattleComparison(rom, version, gen, { hears: true });
  const { speaker } = comparison.cues!.guest.game;
  const play = speaker.play.bind(speaker);
  speaker.play = (effect) => effect === "SFX_BALL_POOF" ? undefined : play(effect);
  assert.match(differences(comparison, 1)[0], /The cartridge: .*SFX_BALL_POOF/);
});
