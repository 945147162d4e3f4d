/** The consoles that the page packages a game for. Each row is a download button. */

import { zipSync } from "fflate";
import { packagePsp, packageVita } from "../../packager/mod.ts";
import type { CartridgeId } from "../../schema/releases.ts";
import { t } from "../words/mod.ts";

/** The game that is being played. */
export interface Game {
  readonly cartridge: CartridgeId;
  readonly pak: Uint8Array;
  readonly save?: Uint8Array;
  /** The guest with its mods' code, if it has any. */
  readonly script?: string;
}

export interface Parts extends Game {
  readonly title: string;
  /** The console's prebuilt runtime, which tasks/commands/site/files.ts puts in the site. */
  readonly runtime: Uint8Array;
  readonly bytecode: Uint8Array;
}

interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What to do with it, by heading. Files and folders are between backticks. */
  readonly steps: Readonly<Record<string, string>>;
}

interface Console {
  readonly name: string;
  /** Runs in a worker. */
  package(parts: Parts): Download;
}

/**
 * A console continues from this file while it has no `game.sav`. Were the zip to hold a `game.sav`,
 * unpacking it would replace whatever had been played on the PSP since.
 */
export const BROWSER_SAVE = "browser.sav";

const exportInto = (folder: string) =>
  t(
    "Here, choose Saves, then Export save. Copy that file into `{0}/` and name it `game.sav`. If there is one already, rename it first to keep it.",
    folder,
  );

const importFrom = (folder: string) =>
  t(
    "SAVE in the game, and copy `{0}/game.sav` to this device. Here, with this cartridge playing, choose Saves, then Import save.",
    folder,
  );

export const CONSOLES = {
  psp: {
    name: "PSP",
    package(parts) {
      const { cartridge, title, save } = parts;
      const name = `voxelmon-${cartridge}`;
      const folder = `PSP/GAME/${name}`;
      const files = { ...packagePsp(parts), ...save && { [BROWSER_SAVE]: save } };
      return {
        name: `${name}-psp.zip`,
        bytes: zipSync({ [folder]: files }, { level: 1 }),
        steps: {
          // Copying a whole folder over another empties it on macOS, saves and all.
          [t("Install")]: t(
            "Unpack the zip, and copy its `{0}` into `PSP/GAME/` on the Memory Stick. If that folder is there already, copy only the files inside it.",
            folder,
          ),
          [t("Play")]: t(
            "Start {0} from the Game menu. The PSP needs firmware that runs homebrew.",
            title,
          ),
          [t("Take your save there")]: save
            ? t(
              "Your last SAVE is in the zip, as `{0}`, and CONTINUE finds it. A game already saved on the PSP is kept, and comes first: to play this one instead, rename `{1}/game.sav` to anything else.",
              BROWSER_SAVE,
              folder,
            )
            : t(
              "Nothing is saved here yet. SAVE in the game and download again, and the zip will hold it.",
            ),
          [t("Bring it back")]: importFrom(folder),
        },
      };
    },
  },
  vita: {
    name: "Vita",
    package(parts) {
      const folder = `ux0:data/voxelmon/${parts.cartridge}`;
      return {
        name: `voxelmon-${parts.cartridge}.vpk`,
        bytes: packageVita(parts),
        steps: {
          [t("Install")]: t(
            "Copy the VPK to the Vita, and open it in VitaShell. The Vita needs HENkaku.",
          ),
          [t("Play")]: t(
            "Start {0} from the home screen. That makes the folder `{1}/`. If the game stops, `boot.txt` in there says why.",
            parts.title,
            folder,
          ),
          [t("Take your save there")]: t("Close the game on the Vita. {0}", exportInto(folder)),
          [t("Bring it back")]: importFrom(folder),
        },
      };
    },
  },
} satisfies Record<string, Console>;

export type ConsoleId = keyof typeof CONSOLES;
export const CONSOLE_IDS = Object.keys(CONSOLES) as readonly ConsoleId[];
