/// <reference lib="dom" />
/** The browser host: joins the page's parts, and starts the cartridge that was last played. */

import { Library } from "./cartridges/library.ts";
import { showShelf } from "./cartridges/shelf.ts";
import { Slot } from "./cartridges/slot.ts";
import { type Catalogue, download } from "./catalogue.ts";
import { showConsoles } from "./consoles/buttons.ts";
import { addClip, isClip } from "./desktop/clips.ts";
import { Sharing } from "./desktop/sharing.ts";
import { Gamepads } from "./input/gamepads.ts";
import { connectKeyboard } from "./input/keyboard.ts";
import { Pad } from "./input/pad.ts";
import { Remapping } from "./input/remapping.ts";
import { connectTouch } from "./input/touch.ts";
import { Loop } from "./loop.ts";
import { followSources, keepOffline } from "./offline/updates.ts";
import { Curtain } from "./page/curtain.ts";
import { byId, openDialog } from "./page/elements.ts";
import { onDrop, onPick } from "./page/files.ts";
import { keepFocusOnGame } from "./page/focus.ts";
import { drawIsland } from "./page/island.ts";
import { connectLayout } from "./page/layout.ts";
import { attempt } from "./page/notices.ts";
import { Preferences } from "./page/preferences.ts";
import { connectToolbar } from "./page/toolbar.ts";
import { SavesDialog } from "./saves/dialog.ts";
import { Screen } from "./screen/mod.ts";
import { Speaker } from "./sound/speaker.ts";

const preferences = new Preferences();
const pad = new Pad();
const gamepads = new Gamepads(pad, preferences);
const speaker = new Speaker();
const curtain = new Curtain();
const screen = new Screen(byId("screen"));
const sharing = new Sharing(byId("share"));
const isCovered = () => curtain.isShown || openDialog() !== null;
const loop = new Loop({ pad, gamepads, screen, speaker, sharing, isCovered });

connectLayout();
keepFocusOnGame();
connectKeyboard(pad, preferences);
connectTouch(pad);
connectToolbar(loop, pad, preferences);
const remapping = new Remapping(preferences, gamepads);
loop.watch((guest) => remapping.followSwap(guest.settings().swapButtons));
const wake = () => speaker.wake();
for (const gesture of ["keydown", "pointerup"]) document.addEventListener(gesture, wake);
gamepads.onPress = wake;
drawIsland(byId("emblem"));

await attempt("page", async () => {
  const catalogue: Catalogue = await new Response(await download("catalogue.json")).json();
  const library = await Library.open(catalogue);
  const slot = new Slot(library, loop, curtain);
  slot.onChange = ({ cartridge: { id, title } }) => {
    preferences.change({ cartridge: id });
    document.title = `${title} · Voxelmon`;
    document.documentElement.dataset.cartridge = id;
    byId("playing").textContent = title;
    showShelf(slot);
    showConsoles(catalogue, loop.session!);
  };
  showShelf(slot);
  connectFiles(slot);

  // `play --rom` means that cartridge.
  const wanted = catalogue.live && catalogue.live !== "demo"
    ? catalogue.live
    : preferences.values.cartridge;
  const demo = library.labelOf("demo")!;
  await slot.insert(library.labelOf(wanted) ?? demo);
  if (catalogue.live) followSources();
  else keepOffline();
});

/** Of files that are dropped together, dumps go in first, so that a save finds its cartridge. */
function connectFiles(slot: Slot): void {
  const saves = new SavesDialog(slot);
  const add = (file: File) => {
    openDialog()?.close();
    byId("stage").scrollIntoView({ block: "nearest" });
    return slot.add(file);
  };
  byId("choose-rom").onclick = () => byId("rom-file").click();
  onPick("rom-file", add);
  onDrop(async (files) => {
    const isSave = ({ name }: File) => /\.(sav|srm)$/i.test(name);
    for (const file of files.filter((file) => !isSave(file) && !isClip(file))) await add(file);
    for (const file of files.filter(isSave)) await saves.import(file);
    for (const file of files.filter(isClip)) await addClip(loop.session, file);
  });
}
