import { decodeJson, type ModsRecord } from "../../schema/records/mods.ts";
import type { GameData } from "./game-data.ts";

const LAYOUT = {
  decode: (record: ArrayBuffer) => decodeJson(new Uint8Array(record)) as ModsRecord,
};

const known = new WeakMap<GameData, ModsRecord | undefined>();

/** Nothing for the plain game. Only the first call makes an object. */
export function modsOf(data: GameData): ModsRecord | undefined {
  if (!known.has(data)) known.set(data, data.optional("mods", 0, LAYOUT));
  return known.get(data);
}
