import type { PageWords } from "./table.ts";

/** The downloads for consoles, and their steps. */
export const CONSOLE_WORDS = {
  "{0} for {1}": { de: "{0} für {1}", fr: "{0} pour {1}", es: "{0} para {1}" },
  "{0} for the {1}": { de: "{0} für die {1}", fr: "{0} pour la {1}", es: "{0} para la {1}" },
  "Download {0}": { de: "{0} herunterladen", fr: "Télécharger {0}", es: "Descargar {0}" },
  "with {0}": { de: "mit {0}", fr: "avec {0}", es: "con {0}" },
  "This copy of the site was built without the {0} runtime.": {
    de: "Diese Kopie der Seite wurde ohne die Laufzeit für {0} gebaut.",
    fr: "Cette copie du site a été construite sans le moteur pour {0}.",
    es: "Esta copia del sitio se compiló sin el motor para {0}.",
  },
  "Install": { de: "Installieren", fr: "Installer", es: "Instalar" },
  "Take your save there": {
    de: "Spielstand mitnehmen",
    fr: "Y emporter la sauvegarde",
    es: "Llevar la partida",
  },
  "Bring it back": { de: "Zurückholen", fr: "La rapporter", es: "Traerla de vuelta" },
  "Here, choose Saves, then Export save. Copy that file into `{0}/` and name it `game.sav`. If there is one already, rename it first to keep it.":
    {
      de:
        "Wähle hier Speicher, dann Spielstand exportieren. Kopiere die Datei nach `{0}/` und nenne sie `game.sav`. Gibt es dort schon eine, benenne sie vorher um.",
      fr:
        "Ici, choisissez Parties, puis Exporter la sauvegarde. Copiez ce fichier dans `{0}/` et nommez-le `game.sav`. S’il y en a déjà un, renommez-le d’abord pour le garder.",
      es:
        "Aquí, elige Partidas y luego Exportar partida. Copia ese archivo en `{0}/` y llámalo `game.sav`. Si ya hay uno, cámbiale antes el nombre para conservarlo.",
    },
  "SAVE in the game, and copy `{0}/game.sav` to this device. Here, with this cartridge playing, choose Saves, then Import save.":
    {
      de:
        "Sichere im Spiel und kopiere `{0}/game.sav` auf dieses Gerät. Wähle hier, während dieses Modul läuft, Speicher, dann Spielstand importieren.",
      fr:
        "Sauvegardez dans le jeu, et copiez `{0}/game.sav` sur cet appareil. Ici, avec cette cartouche en cours, choisissez Parties, puis Importer une sauvegarde.",
      es:
        "Guarda en el juego y copia `{0}/game.sav` a este dispositivo. Aquí, con este cartucho en juego, elige Partidas y luego Importar partida.",
    },
  "Unpack the zip, and copy its `{0}` into `PSP/GAME/` on the Memory Stick. If that folder is there already, copy only the files inside it.":
    {
      de:
        "Entpacke das Zip und kopiere sein `{0}` nach `PSP/GAME/` auf dem Memory Stick. Gibt es den Ordner schon, kopiere nur die Dateien darin.",
      fr:
        "Décompressez le zip, et copiez son `{0}` dans `PSP/GAME/` sur le Memory Stick. Si ce dossier existe déjà, ne copiez que ses fichiers.",
      es:
        "Descomprime el zip y copia su `{0}` en `PSP/GAME/` del Memory Stick. Si esa carpeta ya existe, copia solo sus archivos.",
    },
  "Start {0} from the Game menu. The PSP needs firmware that runs homebrew.": {
    de: "Starte {0} im Menü Spiel. Die PSP braucht eine Firmware, die Homebrew ausführt.",
    fr: "Lancez {0} depuis le menu Jeu. La PSP doit avoir un firmware qui accepte le homebrew.",
    es: "Inicia {0} desde el menú Juego. La PSP necesita un firmware que ejecute homebrew.",
  },
  "Your last SAVE is in the zip, as `{0}`, and CONTINUE finds it. A game already saved on the PSP is kept, and comes first: to play this one instead, rename `{1}/game.sav` to anything else.":
    {
      de:
        "Dein letzter Spielstand liegt als `{0}` im Zip, und WEITER findet ihn. Ein schon auf der PSP gesichertes Spiel bleibt und hat Vorrang: Um dieses hier zu spielen, benenne `{1}/game.sav` um.",
      fr:
        "Votre dernière sauvegarde est dans le zip, sous le nom `{0}`, et CONTINUER la trouve. Une partie déjà sur la PSP est gardée et passe avant : pour jouer celle-ci, renommez `{1}/game.sav`.",
      es:
        "Tu última partida está en el zip, como `{0}`, y CONTINUAR la encuentra. Una partida ya guardada en la PSP se conserva y va primero: para jugar esta, cambia el nombre de `{1}/game.sav`.",
    },
  "Nothing is saved here yet. SAVE in the game and download again, and the zip will hold it.": {
    de:
      "Hier ist noch nichts gesichert. Sichere im Spiel und lade neu herunter, dann liegt der Spielstand im Zip.",
    fr:
      "Rien n’est encore sauvegardé ici. Sauvegardez dans le jeu et retéléchargez : le zip la contiendra.",
    es:
      "Aquí aún no hay nada guardado. Guarda en el juego y vuelve a descargar, y el zip lo incluirá.",
  },
  "Copy the VPK to the Vita, and open it in VitaShell. The Vita needs HENkaku.": {
    de: "Kopiere das VPK auf die Vita und öffne es in VitaShell. Die Vita braucht HENkaku.",
    fr: "Copiez le VPK sur la Vita, et ouvrez-le dans VitaShell. La Vita doit avoir HENkaku.",
    es: "Copia el VPK a la Vita y ábrelo en VitaShell. La Vita necesita HENkaku.",
  },
  "Start {0} from the home screen. That makes the folder `{1}/`. If the game stops, `boot.txt` in there says why.":
    {
      de:
        "Starte {0} vom Startbildschirm. Das legt den Ordner `{1}/` an. Bricht das Spiel ab, steht dort in `boot.txt`, warum.",
      fr:
        "Lancez {0} depuis l’écran d’accueil. Cela crée le dossier `{1}/`. Si le jeu s’arrête, `boot.txt` y dit pourquoi.",
      es:
        "Inicia {0} desde la pantalla de inicio. Eso crea la carpeta `{1}/`. Si el juego se detiene, `boot.txt` dice allí por qué.",
    },
  "Close the game on the Vita. {0}": {
    de: "Beende das Spiel auf der Vita. {0}",
    fr: "Fermez le jeu sur la Vita. {0}",
    es: "Cierra el juego en la Vita. {0}",
  },
} satisfies PageWords;
