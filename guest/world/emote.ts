import { OPS } from "../../schema/ops.ts";
import type { Ui } from "../ui/context.ts";
import type { Walker } from "./walker.ts";
import { delay, type Script } from "../base/script.ts";

const SPRITES = { shock: "EMOTE_SHOCK", question: "EMOTE_QUESTION", happy: "EMOTE_HAPPY" } as const;
export type Emotion = keyof typeof SPRITES;

const BUBBLE_TICKS = 60;

/** `EmotionBubble`: the world holds still while a bubble floats over someone. */
export function* emote({ data, display }: Ui, walker: Walker, emotion: Emotion): Script {
  const { entity } = walker.billboard;
  display.ops.write(OPS.emote, entity, data.find("sprite", SPRITES[emotion]) ?? 0);
  yield* delay(BUBBLE_TICKS);
  display.ops.write(OPS.emote, entity, 0);
}
