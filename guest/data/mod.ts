/** The pak's records, for a host that loads no engine. */

export { GameData } from "./game-data.ts";
export { modsOf } from "./mods.ts";
