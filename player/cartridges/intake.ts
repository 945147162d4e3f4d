/// <reference lib="dom" />
/** Sorts the files that are dropped or chosen into dumps, mods, saves and clips, and takes each in. */

import { checkSize, isZip, ROM_BYTES, takeRom, unzip } from "../../importer/intake/mod.ts";
import type { CartridgeId } from "../../schema/releases.ts";
import { addClip, isClip } from "../desktop/clips.ts";
import { addMods, isMod } from "../mods/dialog.ts";
import { bytesOf } from "../page/files.ts";
import { attempt, dismissStale, notify } from "../page/notices.ts";
import { importSaves } from "../saves/importing.ts";
import type { GivenSave } from "../saves/owner.ts";
import { isSave } from "../saves/summary.ts";
import { t } from "../words/mod.ts";
import type { Slot } from "./slot.ts";

interface GivenDump {
  readonly name: string;
  readonly id: CartridgeId;
  readonly notes: readonly string[];
}

const holdsSave = (name: string, bytes: Uint8Array) => /\.(sav|srm)$/i.test(name) || isSave(bytes);
const stemOf = (name: string) => name.toLowerCase().replace(/(\.gbc?)?\.[^.]*$/, "");

/** Every dump is kept before any is cooked, so that a reload forgets none and a save finds its own. */
export async function takeFiles(slot: Slot, files: File[], hint?: CartridgeId): Promise<void> {
  dismissStale();
  const [dumps, saves]: [GivenDump[], GivenSave[]] = [[], []];
  for (const file of files.filter((file) => !isClip(file) && !isMod(file))) {
    await attempt(file.name, async () => {
      checkSize(file.size);
      const { name } = file;
      const bytes = await bytesOf(file);
      if (!isZip(bytes) && holdsSave(name, bytes)) return saves.push({ name, bytes });
      const inside = isZip(bytes) ? unzip(bytes) : [];
      const zipped = inside.filter(([name, bytes]) => holdsSave(name, bytes));
      const onlySaves = zipped.length > 0 && inside.every(([, { length }]) => length < ROM_BYTES);
      const dump = onlySaves ? undefined : takeRom(bytes);
      if (dump) {
        await slot.library.keep(dump);
        dumps.push({ name, id: dump.version, notes: dump.notes });
      }
      for (const [name, bytes] of zipped) {
        saves.push({ name, bytes: bytes.slice(), twin: dump?.version });
      }
    }, file.name);
  }

  for (const { id, notes } of dumps) {
    if (await slot.insert(id)) {
      notify(id, [t("{0} is ready.", slot.titleOf(id)), ...notes].join(" "));
    }
  }
  await addMods(slot, files.filter(isMod));
  await importSaves(
    slot,
    saves.map((save) => ({
      ...save,
      twin: save.twin ?? dumps.find(({ name }) => stemOf(name) === stemOf(save.name))?.id,
      hint: dumps.length === 1 ? dumps[0].id : hint,
    })),
  );
  for (const file of files.filter(isClip)) await addClip(slot.loop.session, file);
}
