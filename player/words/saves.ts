import type { PageWords } from "./table.ts";

/** The Saves dialog, and what is said of saves. */
export const SAVE_WORDS = {
  "Playthrough {0}": { de: "Durchgang {0}", fr: "Partie {0}", es: "Partida {0}" },
  ", playthrough {0}": { de: ", Durchgang {0}", fr: ", partie {0}", es: ", partida {0}" },
  "Download": { de: "Herunterladen", fr: "Télécharger", es: "Descargar" },
  "Unlink {0}": { de: "{0} lösen", fr: "Délier {0}", es: "Desvincular {0}" },
  "The earlier save": {
    de: "Der frühere Spielstand",
    fr: "La sauvegarde antérieure",
    es: "La partida anterior",
  },
  "Delete this save for good?": {
    de: "Diesen Spielstand endgültig löschen?",
    fr: "Supprimer cette sauvegarde pour de bon ?",
    es: "¿Borrar esta partida para siempre?",
  },
  "Play from here": { de: "Ab hier spielen", fr: "Jouer à partir d’ici", es: "Jugar desde aquí" },
  "Delete": { de: "Löschen", fr: "Supprimer", es: "Borrar" },
  "Restore": { de: "Wiederherstellen", fr: "Restaurer", es: "Restaurar" },
  "Which save should {0} continue from?": {
    de: "Mit welchem Spielstand soll {0} weitergehen?",
    fr: "Avec quelle sauvegarde {0} doit-il continuer ?",
    es: "¿Con qué partida debe seguir {0}?",
  },
  "{0} was not imported. Give it again later.": {
    de: "{0} wurde nicht importiert. Gib die Datei später noch einmal an.",
    fr: "{0} n’a pas été importé. Redonnez-le plus tard.",
    es: "{0} no se ha importado. Vuelve a darlo más tarde.",
  },
  "Leave this game, and continue from {0}?": {
    de: "Dieses Spiel verlassen und mit {0} weitermachen?",
    fr: "Quitter ce jeu et continuer avec {0} ?",
    es: "¿Dejar este juego y seguir con {0}?",
  },
  "The one it replaced is kept under Saves.": {
    de: "Der ersetzte bleibt unter Speicher erhalten.",
    fr: "Celle qu’elle remplace est gardée sous Parties.",
    es: "La que sustituye se conserva en Partidas.",
  },
  "{0} is now the save of {1}{2}.{3}": {
    de: "{0} ist jetzt der Spielstand von {1}{2}.{3}",
    fr: "{0} est désormais la sauvegarde de {1}{2}.{3}",
    es: "{0} es ahora la partida de {1}{2}.{3}",
  },
  "{0} is a save of {1}. Give its ROM first, or both together.": {
    de: "{0} ist ein Spielstand von {1}. Gib zuerst das ROM an, oder beides zusammen.",
    fr: "{0} est une sauvegarde de {1}. Donnez d’abord sa ROM, ou les deux ensemble.",
    es: "{0} es una partida de {1}. Da primero su ROM, o ambos a la vez.",
  },
  "Which cartridge is {0} for?": {
    de: "Für welches Modul ist {0}?",
    fr: "Pour quelle cartouche est {0} ?",
    es: "¿Para qué cartucho es {0}?",
  },
  "{0} {1}. Nothing has changed.": {
    de: "{0} lässt sich nicht fortsetzen: „{1}“. Nichts wurde geändert.",
    fr: "{0} ne peut pas être reprise : « {1} ». Rien n’a changé.",
    es: "No se puede continuar {0}: «{1}». No ha cambiado nada.",
  },
  "Each SAVE will also be written to a file. Which?": {
    de: "Jedes SICHERN wird auch in eine Datei geschrieben. In welche?",
    fr: "Chaque sauvegarde sera aussi écrite dans un fichier. Lequel ?",
    es: "Cada vez que guardes se escribirá también en un archivo. ¿En cuál?",
  },
  "A new file": { de: "Eine neue Datei", fr: "Un nouveau fichier", es: "Un archivo nuevo" },
  "A save that I have": {
    de: "Ein vorhandener Spielstand",
    fr: "Une sauvegarde que j’ai",
    es: "Una partida que tengo",
  },
  "Allow": { de: "Erlauben", fr: "Autoriser", es: "Permitir" },
  "The browser needs your leave to keep {0} up to date.": {
    de: "Der Browser braucht deine Erlaubnis, um {0} aktuell zu halten.",
    fr: "Le navigateur a besoin de votre accord pour tenir {0} à jour.",
    es: "El navegador necesita tu permiso para mantener {0} al día.",
  },
  "Continue from it": { de: "Damit weitermachen", fr: "Continuer avec", es: "Seguir con ella" },
  "{0} holds a game that was saved elsewhere.": {
    de: "{0} enthält ein Spiel, das woanders gesichert wurde.",
    fr: "{0} contient une partie sauvegardée ailleurs.",
    es: "{0} contiene una partida guardada en otro sitio.",
  },
  "{0} holds another game, so it is left.": {
    de: "{0} enthält ein anderes Spiel und bleibt unverändert.",
    fr: "{0} contient une autre partie, et reste tel quel.",
    es: "{0} contiene otra partida, así que no se toca.",
  },
  "The game that {0} held is kept under Saves.": {
    de: "Das Spiel aus {0} bleibt unter Speicher erhalten.",
    fr: "La partie que contenait {0} est gardée sous Parties.",
    es: "La partida que había en {0} se conserva en Partidas.",
  },
  "{0} has been moved or deleted. Link it again under Saves.": {
    de: "{0} wurde verschoben oder gelöscht. Verknüpfe die Datei unter Speicher neu.",
    fr: "{0} a été déplacé ou supprimé. Liez-le à nouveau sous Parties.",
    es: "{0} se ha movido o borrado. Vuelve a vincularlo en Partidas.",
  },
  "{0} holds no save, so it is left as it is. Link another file.": {
    de: "{0} enthält keinen Spielstand und bleibt unverändert. Verknüpfe eine andere Datei.",
    fr: "{0} ne contient pas de sauvegarde, et reste tel quel. Liez un autre fichier.",
    es: "{0} no contiene ninguna partida, así que no se toca. Vincula otro archivo.",
  },
  "Current save": { de: "Aktueller Spielstand", fr: "Sauvegarde actuelle", es: "Partida actual" },
  "Latest resume point": {
    de: "Letzter Fortsetzungspunkt",
    fr: "Dernier point de reprise",
    es: "Último punto de reanudación",
  },
  "Resume point": { de: "Fortsetzungspunkt", fr: "Point de reprise", es: "Punto de reanudación" },
  "The save before": {
    de: "Der Spielstand davor",
    fr: "La sauvegarde précédente",
    es: "La partida de antes",
  },
  "Replaced {0}": { de: "Ersetzt am {0}", fr: "Remplacée le {0}", es: "Sustituida el {0}" },
  "A save that did not load": {
    de: "Ein Spielstand, der nicht lud",
    fr: "Une sauvegarde qui ne s’est pas chargée",
    es: "Una partida que no se cargó",
  },
  "1 badge": { de: "1 Orden", fr: "1 badge", es: "1 medalla" },
  "{0} badges": { de: "{0} Orden", fr: "{0} badges", es: "{0} medallas" },
  "Unreadable": { de: "Unlesbar", fr: "Illisible", es: "Ilegible" },
  "It {0}.": { de: "„{0}“", fr: "« {0} »", es: "«{0}»" },
  "This browser's storage is full, so the game cannot be saved here.": {
    de: "Der Speicher dieses Browsers ist voll, darum lässt sich das Spiel hier nicht sichern.",
    fr: "Le stockage de ce navigateur est plein : le jeu ne peut pas être sauvegardé ici.",
    es: "El almacenamiento de este navegador está lleno: aquí no se puede guardar.",
  },
  "This browser lets the page store nothing, so the game cannot be saved here.": {
    de:
      "Dieser Browser lässt die Seite nichts speichern, darum lässt sich das Spiel hier nicht sichern.",
    fr: "Ce navigateur ne laisse rien stocker à la page : le jeu ne peut pas être sauvegardé ici.",
    es: "Este navegador no deja que la página almacene nada: aquí no se puede guardar.",
  },
  "The saves in {0} cannot be reached, so new ones wait in the page.": {
    de: "Die Spielstände in {0} sind nicht erreichbar, darum warten neue in der Seite.",
    fr: "Les sauvegardes dans {0} sont inaccessibles : les nouvelles attendent dans la page.",
    es: "No se llega a las partidas de {0}, así que las nuevas esperan en la página.",
  },
  "{0} You can keep the game as a file.": {
    de: "{0} Du kannst das Spiel als Datei behalten.",
    fr: "{0} Vous pouvez garder la partie dans un fichier.",
    es: "{0} Puedes conservar la partida como archivo.",
  },
  "Export this game": {
    de: "Dieses Spiel exportieren",
    fr: "Exporter cette partie",
    es: "Exportar esta partida",
  },
  "{0} was also saved elsewhere. Both games are kept: look under Saves.": {
    de:
      "{0} wurde auch woanders gesichert. Beide Spiele bleiben erhalten: Sieh unter Speicher nach.",
    fr: "{0} a aussi été sauvegardé ailleurs. Les deux parties sont gardées : voyez sous Parties.",
    es: "{0} también se guardó en otro sitio. Se conservan ambas partidas: mira en Partidas.",
  },
  "There is no game to export yet: this is the title screen.": {
    de: "Es gibt noch kein Spiel zum Exportieren: Das ist der Titelbildschirm.",
    fr: "Il n’y a pas encore de partie à exporter : c’est l’écran titre.",
    es: "Aún no hay partida que exportar: esta es la pantalla de título.",
  },
  "{0} holds the last moment that the player stood free, since a save cannot hold a scene, a battle, a menu or half a step.":
    {
      de:
        "{0} enthält den letzten Moment, in dem du frei standest, denn ein Spielstand fasst keine Szene, keinen Kampf, kein Menü und keinen halben Schritt.",
      fr:
        "{0} contient le dernier moment où vous étiez libre, car une sauvegarde ne retient ni scène, ni combat, ni menu, ni demi-pas.",
      es:
        "{0} contiene el último momento en que estabas libre, pues una partida no guarda escenas, combates, menús ni medios pasos.",
    },
} satisfies PageWords;
