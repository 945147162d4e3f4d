/** Runtime + guest + pak → the one file that a Vita installs. */

import { zipSync } from "fflate";
import { type CartridgeId, cartridgeOf } from "../../schema/releases.ts";
import { writeGuest } from "../guest.ts";
import { vitaBackground, vitaGate, vitaIcon, vitaSplash } from "../menu-art.ts";
import { writeSfo } from "../sfo.ts";

const LIVE_AREA = `<?xml version="1.0" encoding="utf-8"?>
<livearea style="a1" format-ver="01.00" content-rev="1">
  <livearea-background><image>bg.png</image></livearea-background>
  <gate><startup-image>startup.png</startup-image></gate>
</livearea>
`;

export interface VitaGame {
  /** Also names the folder of its saves. */
  readonly cartridge: CartridgeId;
  /** What the home screen calls it, in at most 51 bytes. */
  readonly title: string;
  /** The runtime as a SELF, which is the same for every game. */
  readonly runtime: Uint8Array;
  /** From `compileGuest`. */
  readonly bytecode: Uint8Array;
  readonly pak: Uint8Array;
}

/** Throws `InputError` when the pak is damaged. */
export function packageVita({ cartridge, title, runtime, bytecode, pak }: VitaGame): Uint8Array {
  const text = (content: string) => new TextEncoder().encode(content);
  const files = {
    "sce_sys/param.sfo": vitaSfo(cartridge, title),
    "eboot.bin": runtime,
    "sce_sys/icon0.png": vitaIcon(),
    "sce_sys/pic0.png": vitaSplash(),
    "sce_sys/livearea/contents/bg.png": vitaBackground(),
    "sce_sys/livearea/contents/startup.png": vitaGate(),
    "sce_sys/livearea/contents/template.xml": text(LIVE_AREA),
    "cartridge.txt": text(cartridge),
    "guest.bin": writeGuest(bytecode, pak),
    "game.vxpak": pak,
  };
  // A zip keeps local time, so this date is the same bytes in every time zone.
  return zipSync(files, { mtime: new Date(2000, 0, 1, 12) });
}

export function vitaSfo(cartridge: CartridgeId, title: string): Uint8Array {
  const { vitaTitleId } = cartridgeOf(cartridge);
  return writeSfo({
    APP_VER: "01.00",
    // No communication zone.
    ATTRIBUTE: 0x8000,
    // No extended memory, so the system's own applications can stay open.
    ATTRIBUTE2: 0,
    ATTRIBUTE_MINOR: 0x10,
    CATEGORY: "gd",
    CONTENT_ID: `HB0001-${vitaTitleId}_00-0000000000000000`,
    GC_RO_SIZE: 0,
    GC_RW_SIZE: 0,
    PARENTAL_LEVEL: 0,
    PSP2_DISP_VER: "00.000",
    PSP2_SYSTEM_VER: 0,
    REGION_DENY: 0,
    SAVEDATA_MAX_SIZE: 1 << 20,
    STITLE: title,
    TITLE: title,
    TITLE_ID: vitaTitleId,
    VERSION: "01.00",
  }, { STITLE: 52, TITLE: 128 });
}
