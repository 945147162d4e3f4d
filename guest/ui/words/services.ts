import { translated } from "../../data/language.ts";

/** Our own words for the counters and machines. */
export const SERVICE_WORDS = translated({
  en: {
    boxes: {
      mustBeEmpty: ["Take everyone out", "of this box first."],
      notSaved: ["The game could", "not be saved."],
    },
    linkClub: {
      closed: ["I am sorry, but", "the club is closed", "for links. Please", "do come again!"],
      hint: ["To evolve without", "a trade, turn on", "TRADE EVO under", "OPTION, then MORE."],
      /** A creature's name is its second line. */
      question: ["Shall I send", "down the cable", "and back again?"],
    },
    prizes: "PRIZES",
    slots: {
      credit: "CREDIT",
      payout: "PAYOUT",
      /** What has lined up. The cartridge shows the symbol here, in the room of four letters. */
      match: "Trio",
    },
    desktop: {
      live: "DESKTOP",
      clips: "CLIPS",
      zoom: "A ZOOM",
      play: "A PLAY",
      stop: "B STOP",
      close: "B CLOSE",
    },
  },
  de: {
    boxes: {
      mustBeEmpty: ["Leere zuerst", "diese Box."],
      notSaved: ["Das Spiel wurde", "nicht gesichert."],
    },
    linkClub: {
      closed: ["Leider ist der", "Club für Links", "geschlossen. Komm", "bald wieder!"],
      hint: ["Entwickeln ohne", "Tausch? Schalte", "TAUSCH-ENTW. ein:", "OPTION, dann MEHR."],
      question: ["Soll ich", "durchs Kabel und", "zurück schicken?"],
    },
    prizes: "PREISE",
    slots: { credit: "GUTHABEN", payout: "GEWINN", match: "Trio" },
    desktop: {
      live: "DESKTOP",
      clips: "CLIPS",
      zoom: "A ZOOM",
      play: "A START",
      stop: "B STOPP",
      close: "B ENDE",
    },
  },
  fr: {
    boxes: {
      mustBeEmpty: ["Videz d'abord", "cette boîte."],
      notSaved: ["La partie n'a pas", "été sauvegardée."],
    },
    linkClub: {
      closed: ["Désolée, le club", "est fermé aux", "liaisons. Revenez", "nous voir!"],
      hint: ["Pour évoluer sans", "échange, activez", "EVO ECHANGE dans", "OPTION, puis PLUS."],
      question: ["Dois-je envoyer", "dans le câble,", "aller et retour?"],
    },
    prizes: "LOTS",
    slots: { credit: "CREDIT", payout: "GAINS", match: "Trio" },
    desktop: {
      live: "BUREAU",
      clips: "CLIPS",
      zoom: "A ZOOM",
      play: "A LIRE",
      stop: "B STOP",
      close: "B FERMER",
    },
  },
  es: {
    boxes: {
      mustBeEmpty: ["Vacía primero", "esta caja."],
      notSaved: ["No se ha podido", "guardar."],
    },
    linkClub: {
      closed: ["Lo siento, el club", "no admite", "conexiones.", "¡Vuelve pronto!"],
      hint: ["Para evolucionar", "sin cambio, activa", "EVO CAMBIO en", "OPCIÓN, luego MÁS."],
      question: ["¿Envío a", "por el cable,", "de ida y vuelta?"],
    },
    prizes: "PREMIOS",
    slots: { credit: "CRÉDITO", payout: "PREMIO", match: "Trío" },
    desktop: {
      live: "PANTALLA",
      clips: "CLIPS",
      zoom: "A ZOOM",
      play: "A VER",
      stop: "B PARAR",
      close: "B CERRAR",
    },
  },
});
