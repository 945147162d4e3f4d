/** What the page shares a screen with. */

export { Sender } from "./sender.ts";
export { placeView, type View } from "./view.ts";
