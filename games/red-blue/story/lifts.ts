/** Until a floor is chosen, a lift's doors lead back to the one it was entered from. */

import { mapScript, type Scene } from "./map-script.ts";

const enter = (scene: Scene) => scene.pointWarps();
const ride = (scene: Scene) => scene.rideLift();

export const lifts = [
  mapScript("CELADON_MART_ELEVATOR", { enter, talk: { CeladonMartElevatorText: ride } }),
  mapScript("SILPH_CO_ELEVATOR", { enter, talk: { SilphCoElevatorElevatorText: ride } }),
  mapScript("ROCKET_HIDEOUT_ELEVATOR", {
    enter,
    talk: {
      *RocketHideoutElevatorText(scene) {
        if (scene.hasItem("LIFT_KEY")) return yield* ride(scene);
        yield* scene.say("RocketHideoutElevatorText.AppearsToNeedKeyText");
        scene.dropText();
      },
    },
  }),
];
