/** What the talk box says of a save that cannot be continued: pairs of lines of 18 characters. */

import type { Language } from "../../../schema/languages.ts";
import { translated } from "../../data/language.ts";

export const FAULT_WORDS = translated({
  en: {
    blank: ["The save file has", "no game in it."],
    size: ["The save file has", "the wrong size."],
    checksum: ["The save file has", "a wrong checksum."],
    from: (maker: string) => ["The save is from", maker],
    makers: {
      "red-blue": "RED or BLUE.",
      yellow: "YELLOW.",
      cartridge: "a real cartridge.",
      demo: "the demo.",
      unknown: "another release.",
    },
    languages: {
      en: "an English game.",
      de: "a German game.",
      fr: "a French game.",
      es: "a Spanish game.",
    } satisfies Record<Language, string>,
    unknownMap: (id: number) => ["The save is on", `unknown map ${id}.`],
    outside: (map: string, cell: string) => ["The save is off", "the edge of", map, `at ${cell}.`],
    cures: {
      copy: ["Copy it again from", "where it was made."],
      leave: ["On the cartridge,", "leave that place,", "as by FLY, and", "save again."],
      cartridge: ["Load the cartridge", "that made it."],
      emulator: ["Play it in an", "emulator."],
    },
  },
  de: {
    blank: ["Die Datei enthält", "kein Spiel."],
    size: ["Die Datei hat die", "falsche Größe."],
    checksum: ["Die Prüfsumme der", "Datei ist falsch."],
    from: (maker) => ["Der Spielstand ist", maker],
    makers: {
      "red-blue": "von ROT oder BLAU.",
      yellow: "von GELB.",
      cartridge: "von einem Modul.",
      demo: "von der Demo.",
      unknown: "anderer Herkunft.",
    },
    languages: { en: "englisch.", de: "deutsch.", fr: "französisch.", es: "spanisch." },
    unknownMap: (id) => ["Unbekannte Karte", `im Spielstand: ${id}`],
    outside: (map, cell) => ["Der Spielstand ist", "außerhalb von", map, `bei ${cell}.`],
    cures: {
      copy: ["Kopiere ihn noch", "einmal von dort."],
      leave: ["Verlasse den Ort", "auf dem Modul,", "etwa mit FLIEGEN,", "und sichere neu."],
      cartridge: ["Lade das Modul,", "von dem er stammt."],
      emulator: ["Spiele ihn in", "einem Emulator."],
    },
  },
  fr: {
    blank: ["Ce fichier n'a pas", "de partie."],
    size: ["Ce fichier n'a pas", "la bonne taille."],
    checksum: ["Sa somme de", "contrôle diffère."],
    from: (maker) => ["La partie vient", maker],
    makers: {
      "red-blue": "de ROUGE ou BLEUE.",
      yellow: "de JAUNE.",
      cartridge: "d'une cartouche.",
      demo: "de la démo.",
      unknown: "d'un autre jeu.",
    },
    languages: {
      en: "d'un jeu anglais.",
      de: "d'un jeu allemand.",
      fr: "d'un jeu français.",
      es: "d'un jeu espagnol.",
    },
    unknownMap: (id) => [`La carte ${id}`, "est inconnue."],
    outside: (map, cell) => ["La partie est hors", "des limites de", map, `en ${cell}.`],
    cures: {
      copy: ["Recopiez-le depuis", "son origine."],
      leave: ["Sur la cartouche,", "quittez ce lieu,", "avec VOL au besoin", "et sauvegardez."],
      cartridge: ["Chargez la bonne", "cartouche."],
      emulator: ["Jouez-la dans un", "émulateur."],
    },
  },
  es: {
    blank: ["El archivo no", "tiene partida."],
    size: ["El archivo tiene", "un tamaño erróneo."],
    checksum: ["Su suma de control", "es incorrecta."],
    from: (maker) => ["La partida es de", maker],
    makers: {
      "red-blue": "ROJO o AZUL.",
      yellow: "AMARILLO.",
      cartridge: "un cartucho real.",
      demo: "la demo.",
      unknown: "otra edición.",
    },
    languages: {
      en: "un juego inglés.",
      de: "un juego alemán.",
      fr: "un juego francés.",
      es: "un juego español.",
    },
    unknownMap: (id) => [`El mapa ${id} es`, "desconocido."],
    outside: (map, cell) => ["La partida está", "fuera de", map, `en ${cell}.`],
    cures: {
      copy: ["Cópialo otra vez", "desde su origen."],
      leave: ["En el cartucho,", "sal de ese lugar,", "quizá con VUELO,", "y guarda otra vez."],
      cartridge: ["Carga el cartucho", "que la creó."],
      emulator: ["Juégala en un", "emulador."],
    },
  },
});

export type FaultWords = typeof FAULT_WORDS;
