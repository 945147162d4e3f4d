import { translated } from "../../data/language.ts";

/** Our own words at the title, and for naming. */
export const TITLE_WORDS = translated({
  en: {
    pressStart: "PRESS START",
    tapToStart: "TAP TO START",
    resume: "RESUME",
    play: "PLAY",
    unread: {
      blocked: ["The save file", "cannot be read."],
      missing: ["The last save", "file is missing."],
    },
    previous: ["You can continue", "from the save", "before it."],
    playthroughs: {
      entry: (number: number) => `PLAYTHROUGH ${number}`,
      heading: "PLAYTHROUGHS",
      empty: "EMPTY",
      unread: "UNREADABLE",
      moved: (kept: number, next: number) => [
        "Your game is kept",
        `as playthrough ${kept}.`,
        "The new one is",
        `playthrough ${next}.`,
      ],
      full: (number: number) => [
        "No playthrough is",
        "empty. A new game",
        "would replace",
        `number ${number}. Go on?`,
      ],
    },
    naming: { end: "OK", erase: "◀ ERASE" },
  },
  de: {
    pressStart: "DRÜCKE START",
    tapToStart: "ZUM START TIPPEN",
    resume: "FORTSETZEN",
    play: "LOS",
    unread: {
      blocked: ["Der Spielstand ist", "nicht lesbar."],
      missing: ["Der letzte", "Spielstand fehlt."],
    },
    previous: ["Du kannst mit dem", "Spielstand davor", "weiterspielen."],
    playthroughs: {
      entry: (number) => `DURCHGANG ${number}`,
      heading: "DURCHGÄNGE",
      empty: "LEER",
      unread: "UNLESBAR",
      moved: (
        kept,
        next,
      ) => ["Dein Spiel bleibt", `als Durchgang ${kept}.`, "Das neue ist", `Durchgang ${next}.`],
      full: (
        number,
      ) => ["Kein Durchgang ist", "frei. Ein neues", "Spiel ersetzt", `Nummer ${number}. Weiter?`],
    },
    naming: { end: "OK", erase: "◀ ZURÜCK" },
  },
  fr: {
    pressStart: "APPUYEZ SUR START",
    tapToStart: "TOUCHEZ L'ECRAN",
    resume: "REPRENDRE",
    play: "JOUER",
    unread: {
      blocked: ["La sauvegarde est", "illisible."],
      missing: ["La dernière", "sauvegarde manque."],
    },
    previous: ["Vous pouvez", "reprendre à la", "précédente."],
    playthroughs: {
      entry: (number) => `PARTIE ${number}`,
      heading: "PARTIES",
      empty: "VIDE",
      unread: "ILLISIBLE",
      moved: (
        kept,
        next,
      ) => ["Votre jeu reste", `la partie ${kept}.`, "Le nouveau est", `la partie ${next}.`],
      full: (
        number,
      ) => ["Aucune partie", "n'est vide. Un jeu", "neuf remplacerait", `la ${number}. Continuer?`],
    },
    naming: { end: "OK", erase: "◀ EFFACER" },
  },
  es: {
    pressStart: "PULSA START",
    tapToStart: "TOCA PARA EMPEZAR",
    resume: "REANUDAR",
    play: "JUGAR",
    unread: {
      blocked: ["No se puede leer", "la partida."],
      missing: ["Falta la última", "partida guardada."],
    },
    previous: ["Puedes continuar", "con la que se", "guardó antes."],
    playthroughs: {
      entry: (number) => `PARTIDA ${number}`,
      heading: "PARTIDAS",
      empty: "VACÍA",
      unread: "ILEGIBLE",
      moved: (
        kept,
        next,
      ) => ["Tu juego queda", `como partida ${kept}.`, "El nuevo es la", `partida ${next}.`],
      full: (
        number,
      ) => ["No hay partidas", "vacías. Un juego", "nuevo borraría", `la ${number}. ¿Seguir?`],
    },
    naming: { end: "OK", erase: "◀ BORRAR" },
  },
});
