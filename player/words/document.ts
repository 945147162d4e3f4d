import type { PageWords } from "./table.ts";

/** `index.html`. */
export const DOCUMENT_WORDS = {
  "Player": { de: "Menü", fr: "Menu", es: "Menú" },
  "Saves": { de: "Speicher", fr: "Parties", es: "Partidas" },
  "Controls": { de: "Tasten", fr: "Touches", es: "Botones" },
  "The game": { de: "Das Spiel", fr: "Le jeu", es: "El juego" },
  "Loading…": { de: "Lädt…", fr: "Chargement…", es: "Cargando…" },
  "Building": { de: "Wird gebaut", fr: "Construction", es: "Construyendo" },
  "Play the demo": { de: "Demo spielen", fr: "Jouer à la démo", es: "Jugar a la demo" },
  "the demo": { de: "die Demo", fr: "la démo", es: "la demo" },
  "Tools": { de: "Werkzeuge", fr: "Outils", es: "Herramientas" },
  "Mute": { de: "Stumm", fr: "Couper le son", es: "Silenciar" },
  "Volume": { de: "Lautstärke", fr: "Volume", es: "Volumen" },
  "Look down": { de: "Nach unten sehen", fr: "Regarder en bas", es: "Mirar abajo" },
  "Look ahead": { de: "Nach vorn sehen", fr: "Regarder devant", es: "Mirar al frente" },
  "Fast-forward": { de: "Vorspulen", fr: "Accélérer", es: "Acelerar" },
  "Next camera": { de: "Nächste Kamera", fr: "Caméra suivante", es: "Siguiente cámara" },
  "Screenshot": { de: "Bildschirmfoto", fr: "Capture d’écran", es: "Captura de pantalla" },
  "Show the interface": {
    de: "Oberfläche zeigen",
    fr: "Afficher l’interface",
    es: "Mostrar la interfaz",
  },
  "Save a large picture": {
    de: "Großes Bild speichern",
    fr: "Enregistrer une grande image",
    es: "Guardar una imagen grande",
  },
  "Photo mode": { de: "Fotomodus", fr: "Mode photo", es: "Modo foto" },
  "Share a screen with the bedroom PC": {
    de: "Bildschirm mit dem PC im Zimmer teilen",
    fr: "Partager un écran avec le PC de la chambre",
    es: "Compartir una pantalla con el PC del cuarto",
  },
  "Full screen": { de: "Vollbild", fr: "Plein écran", es: "Pantalla completa" },
  "Touch controls": { de: "Touch-Steuerung", fr: "Commandes tactiles", es: "Controles táctiles" },
  "Up": { de: "Hoch", fr: "Haut", es: "Arriba" },
  "Down": { de: "Runter", fr: "Bas", es: "Abajo" },
  "Left": { de: "Links", fr: "Gauche", es: "Izquierda" },
  "Right": { de: "Rechts", fr: "Droite", es: "Derecha" },
  "Camera": { de: "Kamera", fr: "Caméra", es: "Cámara" },
  "Menus": { de: "Menüs", fr: "Menus", es: "Menús" },
  "Sink": { de: "Sinken", fr: "Descendre", es: "Bajar" },
  "Rise": { de: "Steigen", fr: "Monter", es: "Subir" },
  "Save": { de: "Sichern", fr: "Garder", es: "Guardar" },
  "Keys": { de: "Tasten", fr: "Touches", es: "Teclas" },
  "Gamepad buttons": { de: "Gamepad-Tasten", fr: "Boutons de la manette", es: "Botones del mando" },
  "Cartridges and consoles": {
    de: "Module und Konsolen",
    fr: "Cartouches et consoles",
    es: "Cartuchos y consolas",
  },
  "Back to the game": { de: "Zurück zum Spiel", fr: "Retour au jeu", es: "Volver al juego" },
  "Your": { de: "Dein", fr: "Votre", es: "Tu" },
  "Red": { de: "Rot", fr: "Rouge", es: "Rojo" },
  "Blue": { de: "Blau", fr: "Bleu", es: "Azul" },
  "or": { de: "oder", fr: "ou", es: "o" },
  "Yellow": { de: "Gelb", fr: "Jaune", es: "Amarillo" },
  "as a little 3D world": {
    de: "als kleine 3D-Welt",
    fr: "en petit monde 3D",
    es: "como un mundito en 3D",
  },
  "Drop in your own ROM or its zip, and the whole game is rebuilt in voxels.": {
    de: "Zieh dein eigenes ROM oder sein Zip hierher, und das ganze Spiel entsteht neu aus Voxeln.",
    fr: "Déposez votre propre ROM ou son zip, et tout le jeu est rebâti en voxels.",
    es: "Suelta tu propia ROM o su zip, y todo el juego se reconstruye en vóxeles.",
  },
  "Choose a ROM": { de: "ROM wählen", fr: "Choisir une ROM", es: "Elegir una ROM" },
  "ROM file": { de: "ROM-Datei", fr: "Fichier ROM", es: "Archivo ROM" },
  "It never leaves this device.": {
    de: "Es verlässt dieses Gerät nie.",
    fr: "Elle ne quitte jamais cet appareil.",
    es: "Nunca sale de este dispositivo.",
  },
  "Cartridges": { de: "Module", fr: "Cartouches", es: "Cartuchos" },
  "Take it with you": { de: "Zum Mitnehmen", fr: "À emporter", es: "Llévatelo" },
  "The demo is an original game. Voxelmon is not affiliated with Nintendo, Creatures, Game Freak or The Pokémon Company.":
    {
      de:
        "Die Demo ist ein eigenes Spiel. Voxelmon gehört nicht zu Nintendo, Creatures, Game Freak oder The Pokémon Company. Die Übersetzung stammt von einem Sprachmodell.",
      fr:
        "La démo est un jeu original. Voxelmon n’est pas affilié à Nintendo, Creatures, Game Freak ni The Pokémon Company. La traduction est l’œuvre d’un modèle de langage.",
      es:
        "La demo es un juego original. Voxelmon no está afiliado a Nintendo, Creatures, Game Freak ni The Pokémon Company. La traducción es obra de un modelo de lenguaje.",
    },
  "Licences": { de: "Lizenzen", fr: "Licences", es: "Licencias" },
  "Works offline": {
    de: "Läuft offline",
    fr: "Fonctionne hors ligne",
    es: "Funciona sin conexión",
  },
  "Drop a ROM, a zip, a save or a mod": {
    de: "ROM, Zip, Spielstand oder Mod ablegen",
    fr: "Déposez une ROM, un zip, une sauvegarde ou un mod",
    es: "Suelta una ROM, un zip, una partida o un mod",
  },
  "Close": { de: "Schließen", fr: "Fermer", es: "Cerrar" },
  "Cartridge": { de: "Modul", fr: "Cartouche", es: "Cartucho" },
  "Playthrough": { de: "Durchgang", fr: "Partie", es: "Partida" },
  "Nothing is saved yet. In the game, press Start and choose SAVE.": {
    de: "Noch ist nichts gesichert. Drücke im Spiel Start und wähle SICHERN.",
    fr: "Rien n’est encore sauvegardé. Dans le jeu, appuyez sur Start et choisissez SAUVER.",
    es: "Aún no hay nada guardado. En el juego, pulsa Start y elige GUARDAR.",
  },
  "Export save": {
    de: "Spielstand exportieren",
    fr: "Exporter la sauvegarde",
    es: "Exportar partida",
  },
  "Import save": {
    de: "Spielstand importieren",
    fr: "Importer une sauvegarde",
    es: "Importar partida",
  },
  "Link a file": { de: "Datei verknüpfen", fr: "Lier un fichier", es: "Vincular un archivo" },
  "Install Voxelmon": {
    de: "Voxelmon installieren",
    fr: "Installer Voxelmon",
    es: "Instalar Voxelmon",
  },
  "Save file": { de: "Spielstand-Datei", fr: "Fichier de sauvegarde", es: "Archivo de partida" },
  "A save is the cartridge's own .sav, and works in an emulator too. Saves are kept in": {
    de:
      "Ein Spielstand ist die .sav-Datei des Moduls und läuft auch im Emulator. Spielstände liegen in",
    fr:
      "Une sauvegarde est le .sav de la cartouche, et marche aussi dans un émulateur. Elles sont gardées dans",
    es: "Una partida es el .sav del cartucho, y también sirve en un emulador. Se guardan en",
  },
  "this browser": { de: "diesem Browser", fr: "ce navigateur", es: "este navegador" },
  "A browser may clear what it keeps, but spares a page that is installed or added to the Home Screen.":
    {
      de:
        "Ein Browser kann seine Daten löschen, verschont aber eine Seite, die installiert oder zum Home-Bildschirm hinzugefügt ist.",
      fr:
        "Un navigateur peut effacer ce qu’il garde, mais épargne une page installée ou ajoutée à l’écran d’accueil.",
      es:
        "Un navegador puede borrar lo que guarda, pero respeta una página instalada o añadida a la pantalla de inicio.",
    },
  "Add a mod": { de: "Mod hinzufügen", fr: "Ajouter un mod", es: "Añadir un mod" },
  "Mod file": { de: "Mod-Datei", fr: "Fichier de mod", es: "Archivo de mod" },
  "A mod can change your game, and so what you save of it, but cannot reach the page or the network. A save made with mods still opens without them.":
    {
      de:
        "Ein Mod kann dein Spiel und damit den Spielstand ändern, erreicht aber weder die Seite noch das Netz. Ein Spielstand mit Mods öffnet sich auch ohne sie.",
      fr:
        "Un mod peut changer votre jeu, et donc sa sauvegarde, mais n’atteint ni la page ni le réseau. Une sauvegarde faite avec des mods s’ouvre aussi sans eux.",
      es:
        "Un mod puede cambiar tu juego, y por tanto lo que guardas, pero no llega a la página ni a la red. Una partida con mods se abre también sin ellos.",
    },
  "Skip": { de: "Überspringen", fr: "Passer", es: "Omitir" },
  "Stop": { de: "Beenden", fr: "Arrêter", es: "Parar" },
  "Keyboard": { de: "Tastatur", fr: "Clavier", es: "Teclado" },
  "Gamepad": { de: "Gamepad", fr: "Manette", es: "Mando" },
  "Map the gamepad": {
    de: "Gamepad belegen",
    fr: "Configurer la manette",
    es: "Configurar el mando",
  },
  "Reset": { de: "Zurücksetzen", fr: "Réinitialiser", es: "Restablecer" },
  "The download holds data from your cartridge, so keep it to yourself.": {
    de: "Der Download enthält Daten deines Moduls, also behalte ihn für dich.",
    fr: "Le téléchargement contient des données de votre cartouche : gardez-le pour vous.",
    es: "La descarga contiene datos de tu cartucho, así que no la compartas.",
  },
  "Console builds have been run only under emulation.": {
    de: "Die Konsolenfassungen liefen bisher nur im Emulator.",
    fr: "Les versions pour console n’ont tourné que sous émulation.",
    es: "Las versiones para consola solo se han probado en emuladores.",
  },
} satisfies PageWords;
