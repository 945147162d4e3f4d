/// <reference lib="dom" />
/** Clips that are dropped on the page. They are kept in memory, while the cartridge is switched on. */

import { InputError } from "../../schema/input-error.ts";
import { CLIP_FILES, CLIP_NAME_LETTERS } from "../../schema/video.ts";
import { bytesOf } from "../page/files.ts";
import { attempt, notify } from "../page/notices.ts";
import type { Session } from "../session.ts";
import { t } from "../words/mod.ts";

const { extension } = CLIP_FILES;
/** For all of a session's clips, since running out of memory would stop its game. */
const MOST_MEGABYTES = 400;
const heldBytes = new WeakMap<Session, number>();

export const isClip = ({ name }: File): boolean => name.toLowerCase().endsWith(extension);

export function addClip(session: Session | undefined, file: File): Promise<void> {
  return attempt("clip", async () => {
    if (!session) throw new InputError(t("Start a game first."));
    const total = (heldBytes.get(session) ?? 0) + file.size;
    if (total > MOST_MEGABYTES * 1e6) {
      throw new InputError(
        t("The page holds {0} MB of clips. Make a shorter one.", MOST_MEGABYTES),
      );
    }
    const title = file.name.slice(0, -extension.length).replace(/^\.|^$|[^ -~]/g, "?");
    const name = title.slice(0, CLIP_NAME_LETTERS - extension.length) + extension;
    session.game.core.addClip(name, await bytesOf(file));
    heldBytes.set(session, total);
    notify(
      "clip",
      t("To play {0}, choose DESKTOP on your bedroom's PC and press Select.", file.name),
    );
  }, file.name);
}
