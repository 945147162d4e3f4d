/** A is pressed on every person, sign and hidden event, early and late in the story. */

import assert from "node:assert/strict";
import { closingSave } from "../chain.ts";
import { gen } from "../kanto.ts";
import { ACE, saveFor } from "../setting.ts";
import { compareTalk } from "./compare-talk.ts";
import { type Target, targetsOf } from "./targets.ts";

/** Unless all are asked for, one in this many of the targets that run no code of their own. */
const SHARE = Deno.env.get("VOXELMON_SWEEP") === "all" ? 1 : 8;

/** The ceremony never leaves the player free, and the other two need a link. */
const CLOSED_MAPS = ["HALL_OF_FAME", "TRADE_CENTER", "COLOSSEUM"];
/** The clerk's first scene starts from the door. */
const MART_VISITED = 2;

/** A scene stops the player short of whoever is `guarded`. The chapters check those scenes. */
const STATES = {
  early: {
    save: () =>
      saveFor({ ...ACE, prepare: ({ scene }) => scene.setStageOf("VIRIDIAN_MART", MART_VISITED) }),
    guarded: ["MtMoonB2FDomeFossilText", "MtMoonB2FHelixFossilText", "SaffronGateGuardText"],
  },
  late: {
    save: async () => saveFor({ ...ACE, saved: await closingSave("epilogue") }),
    guarded: ["ChampionsRoomRivalText"],
  },
};

for (const [state, { save, guarded }] of Object.entries(STATES)) {
  const name = `${state} in the story, A finds what it does on the cartridge`;
  Deno.test({ name, sanitizeResources: false }, async () => {
    const saved = await save();
    const targets = gen.maps.filter(({ name }) => !CLOSED_MAPS.includes(name))
      .flatMap((map) => targetsOf(map, saved))
      // The link club is a departure.
      .filter(({ label, kind }) => kind !== "cableClub" && !guarded.includes(label));
    const open = targets.filter(({ stands }) => stands.length > 0);
    const chosen = shareOf(open);
    const faults = chosen.flatMap((target) => faultsOf(saved, target));
    const enclosed = targets.filter((target) => !open.includes(target)).map(({ label }) => label);
    console.log(
      `${chosen.length} of ${open.length}. With no free side: ${[...new Set(enclosed)].join(", ")}`,
    );
    assert.equal(faults.join("\n"), "");
  });
}

/** Every text that is code, and of each other kind or routine the first and every `SHARE`th. */
function shareOf(targets: readonly Target[]): Target[] {
  const groups = Map.groupBy(targets, ({ kind, label }) => kind === "hidden" ? label : kind);
  return [...groups].flatMap(([kind, group]) =>
    group.filter((_, index) => kind === "script" || index % SHARE === 0)
  );
}

function faultsOf(saved: Uint8Array, target: Target): string[] {
  const name = `${target.label}, in ${target.map}`;
  try {
    const answers = target.stands.map((stand) => compareTalk(saved, target, stand));
    // What is hidden may have been found, or may want a Coin Case.
    const mayBeMute = target.kind === "hidden" || target.kind === "buried";
    return answers.includes(true) || mayBeMute ? [] : [`${name}: nothing answered`];
  } catch (error) {
    return [`${name}: ${error}`];
  }
}
