import { givesOnce } from "../gift.ts";
import { mapScript, type Scene } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { oaksAide } from "../oaks-aide.ts";
import { binoculars } from "../small-talk.ts";
import { trader } from "../trader.ts";

interface Checkpoint {
  readonly guard: Names["talk"];
  /** The row beside the counter: the first of the four that the guard watches. */
  readonly row: number;
  readonly halt: Names["text"];
  readonly toWalkers: Names["text"];
  readonly toCyclists: Names["text"];
}

const GUARDED_COLUMN = 4;

/** An end of Cycling Road, whose guard calls anyone without a bicycle over and sends them back. */
function bicycleGate(map: Names["map"], { guard, row, halt, toWalkers, toCyclists }: Checkpoint) {
  const isWalker = (scene: Scene) => !scene.hasItem("BICYCLE");
  return mapScript(map, {
    triggers: [{
      at: [0, 1, 2, 3].map((rows) => [GUARDED_COLUMN, row + rows]),
      when: isWalker,
      *play(scene) {
        yield* scene.say(halt);
        yield* scene.walk("player", [`up ${scene.cellY - row}`]);
        yield* scene.say(toWalkers);
        yield* scene.turnAway("right");
      },
    }],
    talk: { [guard]: (scene: Scene) => scene.say(isWalker(scene) ? toWalkers : toCyclists) },
  });
}

export const gates = [
  bicycleGate("ROUTE_16_GATE_1F", {
    guard: "Route16Gate1FGuardText",
    row: 7,
    halt: "Route16Gate1FGuardWaitUpText",
    toWalkers: "Route16Gate1FGuardText.NoPedestriansAllowedText",
    toCyclists: "Route16Gate1FGuardText.CyclingRoadExplanationText",
  }),
  bicycleGate("ROUTE_18_GATE_1F", {
    guard: "Route18Gate1FGuardText",
    row: 3,
    halt: "Route18Gate1FGuardExcuseMeText",
    toWalkers: "Route18Gate1FGuardText.YouNeedABicycleText",
    toCyclists: "Route18Gate1FGuardText.CyclingRoadUphillText",
  }),
  mapScript("ROUTE_12_GATE_2F", {
    talk: {
      Route12Gate2FLeftBinocularsText: binoculars("Route12Gate2FLeftBinocularsText.Text"),
      Route12Gate2FRightBinocularsText: binoculars("Route12Gate2FRightBinocularsText.Text"),
      Route12Gate2FBrunetteGirlText: givesOnce("TM_SWIFT", {
        offer: "Route12Gate2FBrunetteGirlText.YouCanHaveThisText",
        received: "Route12Gate2FBrunetteGirlText.ReceivedTM39Text",
        noRoom: "Route12Gate2FBrunetteGirlText.TM39NoRoomText",
        after: "Route12Gate2FBrunetteGirlText.TM39ExplanationText",
        onReceipt: "GOT_TM39",
      }),
    },
  }),
  mapScript("ROUTE_15_GATE_2F", {
    talk: {
      Route15Gate2FBinocularsText: binoculars("Route15Gate2FBinocularsText.Text"),
      Route15Gate2FOaksAideText: oaksAide({
        speciesNeeded: 50,
        item: "EXP_ALL",
        onReceipt: "GOT_EXP_ALL",
        explanation: "Route15Gate2FOaksAideText.ExpAllText",
      }),
    },
  }),
  mapScript("ROUTE_16_GATE_2F", {
    talk: {
      Route16Gate2FLeftBinocularsText: binoculars("Route16Gate2FLeftBinocularsText.Text"),
      Route16Gate2FRightBinocularsText: binoculars("Route16Gate2FRightBinocularsText.Text"),
    },
  }),
  mapScript("ROUTE_18_GATE_2F", {
    talk: {
      Route18Gate2FYoungsterText: trader("MARC"),
      Route18Gate2FLeftBinocularsText: binoculars("Route18Gate2FLeftBinocularsText.Text"),
      Route18Gate2FRightBinocularsText: binoculars("Route18Gate2FRightBinocularsText.Text"),
    },
  }),
];
