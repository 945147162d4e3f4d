import type { Trigger } from "../../../../guest/script/mod.ts";
import type { Role } from "../../../../schema/roles.ts";
import type { CartridgeNames as Names } from "../names.ts";

interface Sleeper {
  readonly role: Role;
  /** The flute sets this. */
  readonly woken: Names["event"];
  readonly gone: Names["event"];
  readonly toggle: Names["toggle"];
  readonly wakes: Names["text"];
  readonly leaves: Names["text"];
}

/** It has one battle in it: whoever runs or blacks out does not see it again. */
function snorlax({ role, woken, gone, toggle, wakes, leaves }: Sleeper): Trigger<Names> {
  return {
    when: (scene) => scene.has(woken) && !scene.has(gone),
    *play(scene) {
      scene.set(woken, false);
      yield* scene.converse(wakes);
      scene.toggle(toggle, false);
      const outcome = yield* scene.battle(scene.role(role));
      if (outcome !== "caught" && outcome !== "ran") yield* scene.say(leaves);
      scene.set(gone);
    },
  };
}

export const route12Snorlax = snorlax({
  role: "route12Snorlax",
  woken: "FIGHT_ROUTE12_SNORLAX",
  gone: "BEAT_ROUTE12_SNORLAX",
  toggle: "ROUTE_12_SNORLAX",
  wakes: "Route12SnorlaxWokeUpText",
  leaves: "Route12SnorlaxCalmedDownText",
});

export const route16Snorlax = snorlax({
  role: "route16Snorlax",
  woken: "FIGHT_ROUTE16_SNORLAX",
  gone: "BEAT_ROUTE16_SNORLAX",
  toggle: "ROUTE_16_SNORLAX",
  wakes: "Route16SnorlaxWokeUpText",
  leaves: "Route16SnorlaxReturnedToMountainsText",
});
