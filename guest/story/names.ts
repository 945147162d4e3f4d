export type { Names as CartridgeNames } from "../script/mod.ts";
