import type { PageWords } from "./table.ts";

/** The keys, the gamepad and their hints. */
export const CONTROL_WORDS = {
  "Page menu": { de: "Seitenmenü", fr: "Menu de la page", es: "Menú de la página" },
  "Button {0}": { de: "Taste {0}", fr: "Bouton {0}", es: "Botón {0}" },
  "Hat {0}": { de: "Kreuz {0}", fr: "Croix {0}", es: "Cruceta {0}" },
  "Axis {0}{1}": { de: "Achse {0}{1}", fr: "Axe {0}{1}", es: "Eje {0}{1}" },
  "Walk": { de: "Gehen", fr: "Marcher", es: "Andar" },
  "Talk": { de: "Reden", fr: "Parler", es: "Hablar" },
  "Back": { de: "Zurück", fr: "Retour", es: "Atrás" },
  "Hurry": { de: "Eilen", fr: "Vite", es: "Rápido" },
  "Turn": { de: "Drehen", fr: "Tourner", es: "Girar" },
  "Drag": { de: "Ziehen", fr: "Glisser", es: "Arrastrar" },
  "Right stick": { de: "Rechter Stick", fr: "Stick droit", es: "Stick derecho" },
  "Tilt": { de: "Neigen", fr: "Incliner", es: "Inclinar" },
  "Photo": { de: "Foto", fr: "Photo", es: "Foto" },
  "Page": { de: "Seite", fr: "Page", es: "Página" },
  "Fly": { de: "Fliegen", fr: "Voler", es: "Volar" },
  "Rise, sink": { de: "Auf, ab", fr: "Monter, descendre", es: "Subir, bajar" },
  "Look": { de: "Umsehen", fr: "Regarder", es: "Mirar" },
  "Lens": { de: "Objektiv", fr: "Objectif", es: "Lente" },
  "Interface": { de: "Oberfläche", fr: "Interface", es: "Interfaz" },
  "Play on": { de: "Weiterspielen", fr: "Reprendre", es: "Seguir" },
  "Space": { de: "Leertaste", fr: "Espace", es: "Espacio" },
  "This gamepad has a layout of its own, so its buttons are a guess.": {
    de: "Dieses Gamepad hat eine eigene Belegung, darum sind seine Tasten geraten.",
    fr: "Cette manette a sa propre disposition : ses boutons sont devinés.",
    es: "Este mando tiene su propia disposición, así que sus botones son una suposición.",
  },
  "Map it": { de: "Belegen", fr: "Configurer", es: "Configurar" },
  "Put the keys back as they were at first?": {
    de: "Die Tasten auf den Anfang zurücksetzen?",
    fr: "Remettre les touches comme au début ?",
    es: "¿Dejar las teclas como al principio?",
  },
  "Put the keys and this gamepad's buttons back as they were at first?": {
    de: "Die Tasten und dieses Gamepad auf den Anfang zurücksetzen?",
    fr: "Remettre les touches et les boutons de cette manette comme au début ?",
    es: "¿Dejar las teclas y los botones de este mando como al principio?",
  },
  "That is the only button for {0}, so it stays.": {
    de: "Das ist die einzige Taste für {0}, darum bleibt sie.",
    fr: "C’est le seul bouton pour {0}, il reste donc.",
    es: "Es el único botón para {0}, así que se queda.",
  },
  "Press…": { de: "Drücken…", fr: "Appuyez…", es: "Pulsa…" },
  "key": { de: "Taste", fr: "touche", es: "tecla" },
  "gamepad": { de: "Gamepad", fr: "manette", es: "mando" },
  "Press the key for {0}.": {
    de: "Drücke die Taste für {0}.",
    fr: "Appuyez sur la touche pour {0}.",
    es: "Pulsa la tecla para {0}.",
  },
  "Press the button for {0}.": {
    de: "Drücke den Knopf für {0}.",
    fr: "Appuyez sur le bouton pour {0}.",
    es: "Pulsa el botón para {0}.",
  },
  "Press the button for {0}, or a used one to skip.": {
    de: "Drücke den Knopf für {0}, oder einen belegten zum Überspringen.",
    fr: "Appuyez sur le bouton pour {0}, ou sur un bouton déjà pris pour passer.",
    es: "Pulsa el botón para {0}, o uno ya usado para omitirlo.",
  },
  "Gamepad: {0}": { de: "Gamepad: {0}", fr: "Manette : {0}", es: "Mando: {0}" },
  "Choose a key to change it. For a gamepad, plug it in and press any button.": {
    de: "Wähle eine Taste, um sie zu ändern. Ein Gamepad schließt du an und drückst einen Knopf.",
    fr:
      "Choisissez une touche pour la changer. Pour une manette, branchez-la et appuyez sur un bouton.",
    es: "Elige una tecla para cambiarla. Para un mando, conéctalo y pulsa cualquier botón.",
  },
} satisfies PageWords;
