/**
 * Every word on the screen that is ours and not the cartridge's. A label is a string; a text is a
 * list of lines of at most 18 characters, for `ownText`. The translations are model-made,
 * and keep to the letters of their cartridge's font: the French one has no accented capitals.
 */

import { translated } from "../data/language.ts";

export const WORDS = translated({
  en: {
    party: "PARTY",
    box: "BOX",
    level: "Lv",
    hp: "HP",
    experience: "EXP",
    money: (sum: number) => `¥${sum}`,
    offers: {
      CUT: ["This tree can be", "cut. Use CUT?"],
      SURF: ["The water is calm.", "Use SURF?"],
      STRENGTH: ["A heavy boulder.", "Use STRENGTH?"],
    },
    storedItems: "STORED ITEMS",

    power: "POW",
    accuracy: "ACC",
    registered: {
      hint: "START puts it on SELECT.",
      isOn: "SELECT uses it.",
      none: ["SELECT has no item", "to use yet.", "Press START on one", "in the bag."],
      gone: ["The item on SELECT", "is not in the bag."],
    },
  },
  de: {
    party: "TEAM",
    box: "BOX",
    level: "Lv",
    hp: "KP",
    experience: "EP",
    money: (sum) => `¥${sum}`,
    offers: {
      CUT: ["Ein dünner Baum.", "ZERSCHNEIDER?"],
      SURF: ["Das Wasser ist", "ruhig. SURFER?"],
      STRENGTH: ["Ein schwerer Fels.", "STÄRKE einsetzen?"],
    },
    storedItems: "ITEM-LAGER",

    power: "STÄ",
    accuracy: "GEN",
    registered: {
      hint: "START legt es auf SELECT.",
      isOn: "SELECT benutzt es.",
      none: ["Auf SELECT liegt", "noch kein Item.", "Drücke im Beutel", "bei einem START."],
      gone: ["Das SELECT-Item", "fehlt im Beutel."],
    },
  },
  fr: {
    party: "EQUIPE",
    box: "BOITE",
    level: "N.",
    hp: "PV",
    experience: "EXP",
    money: (sum) => `${sum}¥`,
    offers: {
      CUT: ["Un arbre fragile.", "Utiliser COUPE?"],
      SURF: ["L'eau est calme.", "Utiliser SURF?"],
      STRENGTH: ["Un lourd rocher.", "Utiliser FORCE?"],
    },
    storedItems: "OBJETS STOCKES",

    power: "PUI",
    accuracy: "PRE",
    registered: {
      hint: "START le met sur SELECT.",
      isOn: "SELECT l'utilise.",
      none: ["SELECT n'a pas", "encore d'objet.", "Dans le sac, START", "en choisit un."],
      gone: ["L'objet de SELECT", "n'est pas là."],
    },
  },
  es: {
    party: "EQUIPO",
    box: "CAJA",
    level: "Nv",
    hp: "PS",
    experience: "EXP",
    money: (sum) => `${sum}¥`,
    offers: {
      CUT: ["Un árbol frágil.", "¿Usar CORTE?"],
      SURF: ["Aguas tranquilas.", "¿Usar SURF?"],
      STRENGTH: ["Una roca pesada.", "¿Usar FUERZA?"],
    },
    storedItems: "ALMACÉN",

    power: "POT",
    accuracy: "PRE",
    registered: {
      hint: "START lo pone en SELECT.",
      isOn: "SELECT lo usa.",
      none: ["SELECT aún no", "tiene objeto.", "Pulsa START en uno", "de la mochila."],
      gone: ["No llevas el", "objeto de SELECT."],
    },
  },
});
