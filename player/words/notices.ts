import type { PageWords } from "./table.ts";

/** The shelf, the mods and the notices. */
export const NOTICE_WORDS = {
  "Reading the cartridge…": {
    de: "Das Modul wird gelesen…",
    fr: "Lecture de la cartouche…",
    es: "Leyendo el cartucho…",
  },
  "Building {0}…": { de: "{0} wird gebaut…", fr: "Construction de {0}…", es: "Construyendo {0}…" },
  "Packing it all up…": {
    de: "Alles wird verpackt…",
    fr: "Emballage en cours…",
    es: "Empaquetándolo todo…",
  },
  "{0} with its mods": { de: "{0} mit Mods", fr: "{0} avec ses mods", es: "{0} con sus mods" },
  "{0} is ready.": { de: "{0} ist bereit.", fr: "{0} est prêt.", es: "{0} está listo." },
  "{0} is no longer in this browser. Give its ROM again.": {
    de: "{0} ist nicht mehr in diesem Browser. Gib das ROM noch einmal an.",
    fr: "{0} n’est plus dans ce navigateur. Redonnez sa ROM.",
    es: "{0} ya no está en este navegador. Vuelve a dar su ROM.",
  },
  "This browser's storage is full, so {0} may need its ROM next time.": {
    de:
      "Der Speicher dieses Browsers ist voll, darum braucht {0} nächstes Mal vielleicht sein ROM.",
    fr:
      "Le stockage de ce navigateur est plein : {0} aura peut-être besoin de sa ROM la prochaine fois.",
    es:
      "El almacenamiento de este navegador está lleno: puede que {0} necesite su ROM la próxima vez.",
  },
  "This browser's storage is blocked, so {0} may need its ROM next time.": {
    de:
      "Der Speicher dieses Browsers ist gesperrt, darum braucht {0} nächstes Mal vielleicht sein ROM.",
    fr:
      "Le stockage de ce navigateur est bloqué : {0} aura peut-être besoin de sa ROM la prochaine fois.",
    es:
      "El almacenamiento de este navegador está bloqueado: puede que {0} necesite su ROM la próxima vez.",
  },
  "Playing": { de: "Läuft", fr: "En cours", es: "En juego" },
  "Play": { de: "Spielen", fr: "Jouer", es: "Jugar" },
  "Add": { de: "Hinzufügen", fr: "Ajouter", es: "Añadir" },
  "Play {0}": { de: "{0} spielen", fr: "Jouer à {0}", es: "Jugar a {0}" },
  "Add {0}": { de: "{0} hinzufügen", fr: "Ajouter {0}", es: "Añadir {0}" },
  "Remove {0}": { de: "{0} entfernen", fr: "Retirer {0}", es: "Quitar {0}" },
  "Remove {0} from this browser? Its saves are kept.": {
    de: "{0} aus diesem Browser entfernen? Die Spielstände bleiben.",
    fr: "Retirer {0} de ce navigateur ? Ses sauvegardes sont gardées.",
    es: "¿Quitar {0} de este navegador? Sus partidas se conservan.",
  },
  "No game is loaded.": {
    de: "Kein Spiel ist geladen.",
    fr: "Aucun jeu n’est chargé.",
    es: "No hay ningún juego cargado.",
  },
  "{0} The game is playing without mods.": {
    de: "{0} Das Spiel läuft ohne Mods.",
    fr: "{0} Le jeu tourne sans mods.",
    es: "{0} El juego sigue sin mods.",
  },
  "{0} is open in another tab.": {
    de: "{0} ist in einem anderen Tab offen.",
    fr: "{0} est ouvert dans un autre onglet.",
    es: "{0} está abierto en otra pestaña.",
  },
  "{0} Play there, close it, or move the game to this one.": {
    de: "{0} Spiele dort, schließe ihn oder hol das Spiel hierher.",
    fr: "{0} Jouez là-bas, fermez-le, ou ramenez le jeu ici.",
    es: "{0} Juega allí, ciérrala o trae el juego a esta.",
  },
  "Play here": { de: "Hier spielen", fr: "Jouer ici", es: "Jugar aquí" },
  "{0} could not be loaded. Check the connection, and try again.": {
    de: "{0} ließ sich nicht laden. Prüfe die Verbindung und versuche es noch einmal.",
    fr: "{0} n’a pas pu être chargé. Vérifiez la connexion et réessayez.",
    es: "No se pudo cargar {0}. Comprueba la conexión y vuelve a intentarlo.",
  },
  "Start a game first.": {
    de: "Starte zuerst ein Spiel.",
    fr: "Lancez d’abord un jeu.",
    es: "Primero inicia un juego.",
  },
  "The page holds {0} MB of clips. Make a shorter one.": {
    de: "Die Seite fasst {0} MB an Clips. Mach einen kürzeren.",
    fr: "La page garde {0} Mo de clips. Faites-en un plus court.",
    es: "La página admite {0} MB de clips. Haz uno más corto.",
  },
  "To play {0}, choose DESKTOP on your bedroom's PC and press Select.": {
    de: "Um {0} abzuspielen, wähle DESKTOP am PC in deinem Zimmer und drücke Select.",
    fr: "Pour lire {0}, choisissez BUREAU sur le PC de votre chambre et appuyez sur Select.",
    es: "Para ver {0}, elige PANTALLA en el PC de tu cuarto y pulsa Select.",
  },
  "Sharing": { de: "Teilen", fr: "Partage", es: "Compartir" },
  "No screen was shared.": {
    de: "Es wurde kein Bildschirm geteilt.",
    fr: "Aucun écran n’a été partagé.",
    es: "No se compartió ninguna pantalla.",
  },
  "To see it, use the PC in your bedroom and choose DESKTOP.": {
    de: "Um ihn zu sehen, wähle DESKTOP am PC in deinem Zimmer.",
    fr: "Pour le voir, choisissez BUREAU sur le PC de votre chambre.",
    es: "Para verla, elige PANTALLA en el PC de tu cuarto.",
  },
  "The game has stopped ({0}). Choose its cartridge to go on from where you were.": {
    de: "Das Spiel wurde angehalten ({0}). Wähle sein Modul, um dort weiterzumachen.",
    fr: "Le jeu s’est arrêté ({0}). Choisissez sa cartouche pour reprendre où vous étiez.",
    es: "El juego se ha detenido ({0}). Elige su cartucho para seguir donde estabas.",
  },
  "The page did not load whole.": {
    de: "Die Seite wurde nicht ganz geladen.",
    fr: "La page ne s’est pas chargée en entier.",
    es: "La página no se cargó entera.",
  },
  "Try again": { de: "Noch einmal", fr: "Réessayer", es: "Reintentar" },
  "This page has a mod called {0}. Give yours another name.": {
    de: "Diese Seite hat schon einen Mod namens {0}. Gib deinem einen anderen Namen.",
    fr: "Cette page a déjà un mod nommé {0}. Donnez un autre nom au vôtre.",
    es: "Esta página ya tiene un mod llamado {0}. Ponle otro nombre al tuyo.",
  },
  "This browser will not remember your mods: its storage is full or blocked.": {
    de: "Dieser Browser merkt sich deine Mods nicht: Sein Speicher ist voll oder gesperrt.",
    fr: "Ce navigateur ne retiendra pas vos mods : son stockage est plein ou bloqué.",
    es: "Este navegador no recordará tus mods: su almacenamiento está lleno o bloqueado.",
  },
  "The mod {0} is on. Switch it off under Mods.": {
    de: "Der Mod {0} ist an. Unter Mods schaltest du ihn aus.",
    fr: "Le mod {0} est activé. Désactivez-le sous Mods.",
    es: "El mod {0} está activado. Desactívalo en Mods.",
  },
  "The mod {0} is kept under Mods. {1}": {
    de: "Der Mod {0} liegt unter Mods. {1}",
    fr: "Le mod {0} est gardé sous Mods. {1}",
    es: "El mod {0} se guarda en Mods. {1}",
  },
  "For {0}.": { de: "Für {0}.", fr: "Pour {0}.", es: "Para {0}." },
  "This game has its mods from the command line: {0}. Those below apply to the other cartridges.": {
    de:
      "Dieses Spiel hat seine Mods von der Kommandozeile: {0}. Die unten gelten für die anderen Module.",
    fr:
      "Ce jeu tient ses mods de la ligne de commande : {0}. Ceux ci-dessous valent pour les autres cartouches.",
    es:
      "Este juego tiene sus mods de la línea de comandos: {0}. Los de abajo valen para los otros cartuchos.",
  },
  "Start again with these mods? With no resume points, play since SAVE is lost.": {
    de:
      "Mit diesen Mods neu starten? Ohne Fortsetzungspunkte geht verloren, was seit dem Sichern geschah.",
    fr:
      "Relancer avec ces mods ? Sans points de reprise, tout ce qui suit la sauvegarde est perdu.",
    es:
      "¿Reiniciar con estos mods? Sin puntos de reanudación, se pierde lo jugado desde que guardaste.",
  },
  "Switch it off": { de: "Ausschalten", fr: "Le désactiver", es: "Desactivarlo" },
  "Go on": { de: "Weiter", fr: "Continuer", es: "Seguir" },
  "{0} The game has stopped, and no save was changed.": {
    de: "{0} Das Spiel wurde angehalten, und kein Spielstand wurde geändert.",
    fr: "{0} Le jeu s’est arrêté, et aucune sauvegarde n’a changé.",
    es: "{0} El juego se ha detenido, y no ha cambiado ninguna partida.",
  },
  "The build failed. {0}": {
    de: "Der Build ist fehlgeschlagen. {0}",
    fr: "La compilation a échoué. {0}",
    es: "La compilación ha fallado. {0}",
  },
  "A new version is ready. It starts once you have closed this page's tabs.": {
    de:
      "Eine neue Version ist bereit. Sie startet, sobald du die Tabs dieser Seite geschlossen hast.",
    fr: "Une nouvelle version est prête. Elle démarrera une fois les onglets de cette page fermés.",
    es: "Hay una versión nueva. Empezará cuando cierres las pestañas de esta página.",
  },
  "This cannot be read. If it is a folder, give the file inside it.": {
    de: "Das lässt sich nicht lesen. Wenn es ein Ordner ist, gib die Datei darin an.",
    fr: "Ceci est illisible. Si c’est un dossier, donnez le fichier qu’il contient.",
    es: "Esto no se puede leer. Si es una carpeta, da el archivo que contiene.",
  },
  "Dismiss": { de: "Schließen", fr: "Fermer", es: "Cerrar" },
  "Something went wrong: {0}": {
    de: "Etwas ist schiefgegangen: {0}",
    fr: "Un problème est survenu : {0}",
    es: "Algo ha ido mal: {0}",
  },
  "Cancel": { de: "Abbrechen", fr: "Annuler", es: "Cancelar" },
  "The browser had no room for the picture. Make the window smaller, and try again.": {
    de:
      "Der Browser hatte keinen Platz für das Bild. Verkleinere das Fenster und versuche es noch einmal.",
    fr: "Le navigateur n’avait pas de place pour l’image. Réduisez la fenêtre et réessayez.",
    es: "El navegador no tenía sitio para la imagen. Reduce la ventana y vuelve a intentarlo.",
  },
} satisfies PageWords;
