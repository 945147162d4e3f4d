import { delay, mapScript } from "../map-script.ts";
import { pet } from "../small-talk.ts";

const JIGGLYPUFF = "PewterPokecenterJigglypuffText";
const TWIRL = ["down", "left", "up", "right"] as const;
const QUARTER_TURN_TICKS = 24;

export const nidoranHouse = mapScript("PEWTER_NIDORAN_HOUSE", {
  talk: { PewterNidoranHouseNidoranText: pet("NIDORAN_M") },
});

export const pewterCenter = mapScript("PEWTER_POKECENTER", {
  talk: {
    *[JIGGLYPUFF](scene) {
      yield* scene.say("PewterPokecenterJigglypuffText.Text");
      scene.speaker.stop();
      yield* delay(32);
      scene.speaker.playSong("MUSIC_JIGGLYPUFF_SONG");
      const song = scene.speaker.finishMusic();
      for (let ticks = 0; !song.next().done; ticks++) {
        if (ticks % QUARTER_TURN_TICKS === 0) {
          scene.face(JIGGLYPUFF, TWIRL[ticks / QUARTER_TURN_TICKS % TWIRL.length]);
        }
        yield;
      }
      yield* delay(48);
      scene.resumeMapSong();
      scene.dropText();
    },
  },
});
