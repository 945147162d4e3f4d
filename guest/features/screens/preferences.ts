/** The settings that the cartridge does not have. There is no veil, so that each shows in the world. */

import { BUTTONS } from "../../../schema/host.ts";
import { OWN_SETTING_KEYS as KEYS } from "../../../schema/settings.ts";
import type { Script } from "../../base/script.ts";
import { openMenu } from "../../ui/menu/menu.ts";
import type { FieldContext } from "../../world/context.ts";
import { turnSetting } from "./change-setting.ts";
import { preferencesPainter } from "./preferences-view.ts";
import { FROM_LEFT } from "../../ui/view/screen.ts";

const { A, B, START, LEFT, RIGHT } = BUTTONS;

/** Left and right turn a dial at once. */
export function* preferencesMenu(game: FieldContext): Script {
  const { display, hooks: { selfTest } } = game;
  const back = KEYS.length + (selfTest ? 1 : 0);
  const { pitch } = display;
  display.pitch = undefined;
  const menu = {
    name: "preferences",
    entrance: FROM_LEFT,
    count: back + 1,
    wraps: true,
    buttons: A | B | START | LEFT | RIGHT,
    paint: preferencesPainter(game, back),
  };
  for (let start = 0;;) {
    const { index, button } = yield* openMenu(game, { ...menu, start });
    start = index;
    if (button & (B | START) || button === A && index === back) break;
    if (button === A && index === KEYS.length) yield* selfTest!();
    if (button === A || index >= KEYS.length) continue;
    turnSetting(game, KEYS[index], button === LEFT ? -1 : 1);
    game.speaker.play("SFX_TINK");
  }
  display.pitch = pitch;
}
