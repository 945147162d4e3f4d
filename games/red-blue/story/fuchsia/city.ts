import { mapScript } from "../map-script.ts";
import { describes } from "../small-talk.ts";

const omanyte = describes("OMANYTE", "FuchsiaCityFossilSignText.OmanyteText");
const kabuto = describes("KABUTO", "FuchsiaCityFossilSignText.KabutoText");

export const fuchsiaCity = mapScript("FUCHSIA_CITY", {
  talk: {
    FuchsiaCityChanseySignText: describes("CHANSEY", "FuchsiaCityChanseySignText.Text"),
    FuchsiaCityVoltorbSignText: describes("VOLTORB", "FuchsiaCityVoltorbSignText.Text"),
    FuchsiaCityKangaskhanSignText: describes("KANGASKHAN", "FuchsiaCityKangaskhanSignText.Text"),
    FuchsiaCitySlowpokeSignText: describes("SLOWPOKE", "FuchsiaCitySlowpokeSignText.Text"),
    FuchsiaCityLaprasSignText: describes("LAPRAS", "FuchsiaCityLaprasSignText.Text"),
    // The zoo has the fossil that the player left behind.
    FuchsiaCityFossilSignText(scene, talk) {
      if (scene.has("GOT_DOME_FOSSIL")) return omanyte(scene, talk);
      if (scene.has("GOT_HELIX_FOSSIL")) return kabuto(scene, talk);
      return scene.say("FuchsiaCityFossilSignText.UndeterminedText");
    },
  },
});
