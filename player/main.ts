/// <reference lib="dom" />
/** The browser host: joins the page's parts, and starts the cartridge that was last played. */

import { TYPING_MENU } from "../schema/input.ts";
import { takeFiles } from "./cartridges/intake.ts";
import { Library } from "./cartridges/library.ts";
import { showShelf } from "./cartridges/shelf.ts";
import { Slot } from "./cartridges/slot.ts";
import { type Catalogue, CATALOGUE_FILE, fetchCatalogue, notLoaded } from "./catalogue.ts";
import { showConsoles } from "./consoles/buttons.ts";
import { Sharing } from "./desktop/sharing.ts";
import { Dragging } from "./input/dragging.ts";
import { Gamepads } from "./input/gamepads.ts";
import { connectKeyboard } from "./input/keyboard.ts";
import { Pad } from "./input/pad.ts";
import { Remapping } from "./input/remapping.ts";
import { connectTapping } from "./input/tapping.ts";
import { connectTouch } from "./input/touch.ts";
import { Typing } from "./input/typing.ts";
import { Loop } from "./loop.ts";
import { connectMods } from "./mods/dialog.ts";
import { offerInstalling } from "./offline/install.ts";
import { followSources, keepOffline, wasInterrupted } from "./offline/updates.ts";
import { Curtain } from "./page/curtain.ts";
import { byId, openDialog } from "./page/elements.ts";
import { onDrop, onPick } from "./page/files.ts";
import { keepFocusOnGame } from "./page/focus.ts";
import { drawIsland } from "./page/island.ts";
import { connectLayout } from "./page/layout.ts";
import { attempt, notify } from "./page/notices.ts";
import { Preferences } from "./page/preferences.ts";
import { connectToolbar } from "./page/toolbar.ts";
import { translateDocument } from "./page/translate.ts";
import { Photo } from "./photo/mod.ts";
import { SavesDialog } from "./saves/dialog.ts";
import { browserStore, folderStore } from "./saves/store.ts";
import { Screen } from "./screen/mod.ts";
import { Speaker } from "./sound/speaker.ts";
import { t } from "./words/mod.ts";

translateDocument();

const preferences = new Preferences();
const pad = new Pad();
const gamepads = new Gamepads(pad, preferences);
const speaker = new Speaker();
const curtain = new Curtain();
const screen = new Screen(byId("screen"));
const dragging = new Dragging(byId("screen"));
const photo = new Photo(screen);
const sharing = new Sharing(byId("share"));
const isCovered = () => curtain.isShown || openDialog() !== null;
const typing = new Typing(() =>
  !photo.isOn && loop.session?.game.guest.status().menu?.name === TYPING_MENU
);
const devices = { pad, typing, gamepads, dragging, photo, screen, speaker, sharing };
const loop: Loop = new Loop({ ...devices, isCovered });

connectLayout();
keepFocusOnGame();
connectKeyboard(pad, typing, preferences);
connectTouch(pad);
connectTapping(
  byId("screen"),
  () => isCovered() || photo.isOn ? undefined : loop.session?.game.input,
);
connectToolbar(loop, pad, preferences);
const remapping = new Remapping(preferences, gamepads);
loop.watch((guest) => remapping.followSwap(guest.settings().swapButtons));
loop.watch((guest) => screen.settings = guest.settings());
const wake = () => speaker.wake();
for (const gesture of ["keydown", "pointerup"]) document.addEventListener(gesture, wake);
gamepads.onPress = wake;
drawIsland(byId("emblem"));
offerInstalling();

const suspend = () => loop.session?.suspend();
for (const event of ["blur", "pagehide", "visibilitychange"]) addEventListener(event, suspend);

const catalogue = await fetchCatalogue();
if (catalogue) await attempt("page", () => start(catalogue));
else {
  new SavesDialog(browserStore());
  curtain.show(t("The page did not load whole."));
  const action = { label: t("Try again"), run: () => location.reload() };
  notify("page", notLoaded(CATALOGUE_FILE).message, { isTrouble: true, action });
}

async function start(catalogue: Catalogue): Promise<void> {
  const library = await Library.open(catalogue);
  const store = catalogue.saves ? folderStore(catalogue.saves) : browserStore();
  const slot = new Slot(library, store, loop, curtain);
  const { links } = new SavesDialog(store, slot);
  slot.onChoice = (id) => preferences.change({ cartridge: id });
  slot.onChange = () => showShelf(slot);
  slot.onPlay = (session) => {
    const { id, title } = session.cartridge;
    document.title = `${title} · Voxelmon`;
    document.documentElement.dataset.cartridge = id;
    byId("playing").textContent = title;
    showConsoles(catalogue, session);
  };
  loop.watch(() => links.follow(loop.session!));
  slot.onSave = (storage) => {
    links.update(storage);
    // The browser is asked not to clear this site when it is short of room.
    if (storage.cartridge !== "demo") navigator.storage?.persist?.();
  };
  connectFiles(slot);
  connectMods(slot);

  // `play --rom` or `--mod` means that cartridge.
  const wanted = catalogue.live && (catalogue.live !== "demo" || catalogue.liveMods)
    ? catalogue.live
    : preferences.values.cartridge;
  await slot.insert(library.labelOf(wanted)?.id ?? "demo", { resume: wasInterrupted() });
  if (catalogue.live) followSources(() => !!loop.session?.hasBegun);
  else keepOffline();
}

function connectFiles(slot: Slot): void {
  const take = (files: File[]) => {
    openDialog()?.close();
    byId("stage").scrollIntoView({ block: "nearest" });
    return takeFiles(slot, files);
  };
  byId("choose-rom").onclick = () => byId("rom-file").click();
  onPick("rom-file", take);
  onDrop(take);
}
