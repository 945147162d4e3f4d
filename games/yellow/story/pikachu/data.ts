import type { PartnerData } from "../../../../guest/script/mod.ts";

export const pikachu: PartnerData = { species: "PIKACHU" };
