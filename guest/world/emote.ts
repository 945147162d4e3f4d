import { OPS } from "../../schema/ops.ts";
import type { Ui } from "../ui/context.ts";
import type { Walker } from "./walker.ts";
import { delay, type Script } from "../base/script.ts";

const SPRITES = { shock: "EMOTE_SHOCK", question: "EMOTE_QUESTION", happy: "EMOTE_HAPPY" } as const;
export type Emotion = keyof typeof SPRITES;

const BUBBLE_TICKS = 60;

/** `EmotionBubble`: the world holds still while a bubble floats over someone. */
export function emote(game: Ui, who: Pick<Walker, "billboard">, emotion: Emotion): Script {
  return floatBubble(game, who, game.data.find("sprite", SPRITES[emotion]) ?? 0);
}

export function* floatBubble(
  { display }: Ui,
  { billboard: { entity } }: Pick<Walker, "billboard">,
  sprite: number,
): Script {
  display.ops.write(OPS.emote, entity, sprite);
  yield* delay(BUBBLE_TICKS);
  display.ops.write(OPS.emote, entity, 0);
}
