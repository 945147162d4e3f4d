import { DOWN } from "../../schema/records/facing.ts";
import type { Script } from "../base/script.ts";
import type { Transition } from "./transitions.ts";
import { resumeMapSong } from "./travel.ts";
import type { FieldContext } from "./context.ts";
import { expectPartner } from "./partner.ts";

/** `HandleFlyWarpOrDungeonWarp`: sets the player down on foot, at a town's landing. */
export function* returnTo(game: FieldContext, town: number, transition: Transition): Script {
  const { data, field, progress } = game;
  const landing = data.landing(town);
  const place = landing ? { ...landing, map: town } : data.newGame();
  // The town's song waits for the landing.
  game.speaker.keepsSong = true;
  yield* field.travel(place, (game, arrive) =>
    transition(game, () => {
      progress.travel = "walk";
      expectPartner(game, "right");
      progress.lastMap = landing ? town : data.newGame().lastMap;
      arrive();
      field.face(DOWN);
      field.onMat = false;
    }));
  resumeMapSong(game);
}
