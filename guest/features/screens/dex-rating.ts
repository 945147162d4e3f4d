import type { Effect } from "../../../schema/sound/names.ts";
import { Flags } from "../../base/flags.ts";
import type { Script } from "../../base/script.ts";
import { textOf } from "../../ui/text/menu-text.ts";
import { resumeMapSong } from "../../world/travel.ts";
import type { WorldContext } from "../../world/world.ts";

/** `PlayPokedexRatingSfx`: the fanfare for owning fewer than each number. */
const FANFARES: readonly (readonly [below: number, effect: Effect])[] = [
  [10, "SFX_DENIED"],
  [40, "SFX_POKEDEX_RATING"],
  [60, "SFX_GET_ITEM_1"],
  [90, "SFX_CAUGHT_MON"],
  [120, "SFX_LEVEL_UP"],
  [150, "SFX_GET_KEY_ITEM"],
  [Infinity, "SFX_GET_ITEM_2"],
];
const LAST_DECADE = 150;

/** The label of what the professor says of owning so many species. */
export function verdictOn(owned: number): string {
  const from = owned - owned % 10;
  return `DexRatingText_Own${from}To${from + (from === LAST_DECADE ? 1 : 9)}`;
}

/** `DisplayDexRating`. The verdict is left in the text box. */
export function* ratePokedex(game: WorldContext): Script {
  const { progress, speaker, textBox } = game;
  const owned = new Flags(progress.dexOwned).count;
  yield* textBox.say(textOf(game, "DexCompletionText"), {
    hDexRatingNumMonsSeen: new Flags(progress.dexSeen).count,
    hDexRatingNumMonsOwned: owned,
  });
  yield* textBox.say(textOf(game, verdictOn(owned)));
  speaker.stop();
  speaker.play(FANFARES.find(([below]) => owned < below)![1]);
  yield* speaker.finish();
  resumeMapSong(game);
}
