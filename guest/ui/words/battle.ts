/** Our own words for battles and moves. */

import { translated } from "../../data/language.ts";

type Effects = Readonly<Record<number, readonly [mark: string, meaning: string] | undefined>>;

export const BATTLE_WORDS = translated({
  en: {
    pp: "PP",
    power: "POWER",
    accuracy: "ACCURACY",
    newMove: "NEW MOVE",
    disabled: "DISABLED",
    noPp: "NO PP LEFT",
    /** By the damage that the foe's types let through, in hundredths: a mark, and what it means. */
    effects: {
      0: ["×0", "NO EFFECT"],
      25: ["1/4", "BARELY HURTS"],
      50: ["1/2", "RESISTED"],
      200: ["×2", "SUPER EFFECTIVE"],
      400: ["×4", "SUPER EFFECTIVE"],
    } as Effects,
  },
  de: {
    pp: "AP",
    power: "STÄRKE",
    accuracy: "GENAUIGK.",
    newMove: "NEUE ATTACKE",
    disabled: "BLOCKIERT",
    noPp: "KEINE AP",
    effects: {
      0: ["×0", "WIRKUNGSLOS"],
      25: ["1/4", "KAUM WIRKSAM"],
      50: ["1/2", "WENIG WIRKSAM"],
      200: ["×2", "SEHR EFFEKTIV"],
      400: ["×4", "SEHR EFFEKTIV"],
    },
  },
  fr: {
    pp: "PP",
    power: "PUISSANCE",
    accuracy: "PRECISION",
    newMove: "NOUVELLE",
    disabled: "ENTRAVEE",
    noPp: "PLUS DE PP",
    effects: {
      0: ["×0", "SANS EFFET"],
      25: ["1/4", "TRES FAIBLE"],
      50: ["1/2", "PEU EFFICACE"],
      200: ["×2", "SUPER EFFICACE"],
      400: ["×4", "SUPER EFFICACE"],
    },
  },
  es: {
    pp: "PP",
    power: "POTENCIA",
    accuracy: "PRECISIÓN",
    newMove: "NUEVO MOV.",
    disabled: "ANULADO",
    noPp: "SIN PP",
    effects: {
      0: ["×0", "SIN EFECTO"],
      25: ["1/4", "APENAS DAÑA"],
      50: ["1/2", "POCO EFICAZ"],
      200: ["×2", "MUY EFICAZ"],
      400: ["×4", "MUY EFICAZ"],
    },
  },
});
