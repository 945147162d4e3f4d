/// <reference lib="dom" />
import { offerDownload } from "../page/files.ts";
import { notify } from "../page/notices.ts";
import type { Screen } from "../screen/mod.ts";
import type { Session } from "../session.ts";
import { t } from "../words/mod.ts";

/** Downloads the frame as a PNG, up to `times` as wide as it is on the display. */
export async function savePicture(screen: Screen, session: Session, times: number): Promise<void> {
  const picture = await screen.capture(session.game.core, times);
  const time = new Date().toLocaleString("sv").replace(/\D/g, "-");
  if (picture) return offerDownload(`voxelmon-${session.cartridge.id}-${time}.png`, picture);
  const text = t(
    "The browser had no room for the picture. Make the window smaller, and try again.",
  );
  notify("page", text, { isTrouble: true });
}
