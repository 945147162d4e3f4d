/** What a pack's own screens are written with. See docs/internals/interface.md. */

export type { Rng } from "../base/rng.ts";
export { alongside, delay, glide, type Script, together } from "../base/script.ts";
export type { GameData } from "../data/game-data.ts";
export type { TitleShot } from "../data/pack-data.ts";
export { captionsOf } from "../features/screens/captions.ts";
export { paintShadow } from "../features/screens/spotlight.ts";
export { alone, fitted } from "../features/screens/spread.ts";
export { BARS, windowOf } from "../features/screens/title/film/letterbox.ts";
export { dropLogo, untilStarted } from "../features/screens/title/title-screen.ts";
export { masthead, promptView } from "../features/screens/title/title-views.ts";
export { FADE_BLACK, FADE_WHITE } from "../ui/display/display.ts";
export { awaitButtons } from "../ui/menu/buttons.ts";
export { briefly, showUntilButton } from "../ui/menu/menu.ts";
export { textOf } from "../ui/text/menu-text.ts";
export { joined } from "../ui/view/font.ts";
export { align, GAP, inset, type Layout, perLayout, rect } from "../ui/view/layout.ts";
export type { Painter } from "../ui/view/painter.ts";
export type { View } from "../ui/view/screen.ts";
export { COLOURS, rgb, TEXT, textStyle, withAlpha } from "../ui/view/theme.ts";
export type { PackScreens, Scenery } from "../world/context.ts";
export { fade } from "../world/transitions.ts";
export { resumeMapSong } from "../world/travel.ts";
export type { WorldContext } from "../world/world.ts";
