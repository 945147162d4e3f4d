import { mapScript, type Scene, type Script } from "../map-script.ts";
import { resetUpperFloors } from "./victory-road.ts";

/** From the south. Each guard watches the whole of his row. */
const GATES = ([
  ["Route23Guard5Text", 136, "cascade", "CASCADEBADGE"],
  ["Route23Guard4Text", 119, "thunder", "THUNDERBADGE"],
  ["Route23Guard3Text", 105, "rainbow", "RAINBOWBADGE"],
  ["Route23Swimmer2Text", 96, "soul", "SOULBADGE"],
  ["Route23Swimmer1Text", 85, "marsh", "MARSHBADGE"],
  ["Route23Guard2Text", 56, "volcano", "VOLCANOBADGE"],
  ["Route23Guard1Text", 35, "earth", "EARTHBADGE"],
] as const).map(([guard, row, badge, item]) => (
  { guard, row, badge, item, passed: `PASSED_${item}_CHECK` as const }
));
type Gate = typeof GATES[number];

/** But the last guard's row also crosses the way out of Victory Road, from this column on. */
const BEYOND_THE_ROAD = 14;

export const route23 = mapScript("ROUTE_23", {
  enter: resetUpperFloors,
  triggers: GATES.map((gate) => ({
    row: gate.row,
    when: (scene) =>
      !scene.has(gate.passed) && (gate.badge !== "earth" || scene.cellX < BEYOND_THE_ROAD),
    play: (scene) => askForTheBadge(scene, gate),
  })),
  talk: Object.fromEntries(
    GATES.map((gate) => [gate.guard, (scene: Scene) => askForTheBadge(scene, gate)]),
  ),
});

function* askForTheBadge(scene: Scene, { badge, item, passed }: Gate): Script {
  const values = { wNameBuffer: scene.itemName(item) };
  if (scene.hasBadge(badge)) {
    scene.set(passed);
    return yield* scene.say("Route23OhThatIsTheBadgeText", values);
  }
  yield* scene.say("Route23YouDontHaveTheBadgeYetText", values);
  yield* scene.sound("SFX_DENIED");
  yield* scene.turnAway("down");
}
