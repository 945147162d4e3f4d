/** Whatever the census finds must have a reason, and every reason something that it is for. */

import assert from "node:assert/strict";
import type { Pack, Story } from "../../../../guest/script/mod.ts";
import { cartridgeStory, onlyIn, pack } from "../../pack.ts";
import { namesOf, redsNames, without } from "../../../../tasks/commands/names/source.ts";
import { packFor } from "../../../support/packs.ts";
import { gen } from "../kanto.ts";
import { language } from "../../reference.ts";
import {
  hiddenEventsWithoutBehaviour,
  mapScriptsWithoutBehaviour,
  talkersWithoutBehaviour,
  unusedEvents,
  unusedTexts,
} from "./census.ts";
import { namesInUse } from "./names-in-use.ts";
import { EVENTS, HIDDEN_EVENTS, MAP_SCRIPTS, type Reasons, TALKERS, TEXTS } from "./reasons.ts";

const COUNTS: [what: string, find: (story: Story) => string[], reasons: Reasons][] = [
  ["person, sign, trainer and item has its behaviour", talkersWithoutBehaviour, TALKERS],
  ["hidden event has its behaviour", hiddenEventsWithoutBehaviour, HIDDEN_EVENTS],
  ["map script has its behaviour", mapScriptsWithoutBehaviour, MAP_SCRIPTS],
  ["event flag is used", unusedEvents, EVENTS],
  ["text is used", unusedTexts, TEXTS],
];

const covers = (listed: string, name: string) =>
  listed.endsWith("*") ? name.startsWith(listed.slice(0, -1)) : listed === name;

for (const [what, find, reasons] of COUNTS) {
  // Texts that read alike count as one, so the reasons fit only the English ones.
  const ignore = reasons === TEXTS && language !== "en";
  Deno.test(`every ${what}, or a reason`, { ignore }, () => {
    const found = find(cartridgeStory);
    const explained = Object.entries(reasons).flatMap(([reason, list]) => {
      const names = list.match(/\S+/g) ?? [];
      if (names.length > 0) console.log(`${reason} ${names.join(", ")}`);
      return names;
    });
    assert.deepEqual({
      unexplained: found.filter((name) => !explained.some((one) => covers(one, name))),
      stale: explained.filter((one) => !found.some((name) => covers(one, name))),
    }, { unexplained: [], stale: [] });
  });
}

Deno.test("a map whose script is taken away is noticed", () => {
  const story = new Map(cartridgeStory);
  story.delete("VERMILION_GYM");
  assert.ok(talkersWithoutBehaviour(story).includes("VermilionGymLTSurgeText"));
  assert.ok(hiddenEventsWithoutBehaviour(story).includes("GymTrashScript"));
  assert.ok(mapScriptsWithoutBehaviour(story).includes("VERMILION_GYM"));
});

onlyIn("yellow", "the names in shared scripts", () => {
  async function lackedIn(played: Pack): Promise<string[]> {
    const names = namesOf(gen);
    const lost = Object.values(without(await redsNames(), names)).flat();
    const [inUse, kept] = [namesInUse(played), new Set(Object.values(names).flat())];
    return lost.filter((name) => inUse.has(name) && !kept.has(name));
  }

  Deno.test("no script that is shared with Red uses a name that Yellow lacks", async () => {
    assert.deepEqual(await lackedIn(pack), []);
  });

  Deno.test("Red's own story, played on Yellow, is found to use such names", async () => {
    const lacked = await lackedIn(packFor("red"));
    for (
      const name of [
        "PalletTownOakText.ItsUnsafeText",
        "OLD_MAN",
        "SILPH_CO_11F_3",
        "BEAT_ROCKET_HIDEOUT_4_TRAINER_1",
      ]
    ) {
      assert.ok(lacked.includes(name), name);
    }
  });
});
