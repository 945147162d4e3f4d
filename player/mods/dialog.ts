/// <reference lib="dom" />
/** The Mods dialog. What is changed there applies when it closes. */

import { MOD_EXTENSION, type ModLabel, titlesOf } from "../../modding/running/mod.ts";
import type { Slot } from "../cartridges/slot.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import { onPick } from "../page/files.ts";
import { attempt, notify } from "../page/notices.ts";
import { allOf, t, translated } from "../words/mod.ts";
import { fits } from "./collection.ts";

export const isMod = ({ name }: File): boolean => name.toLowerCase().endsWith(MOD_EXTENSION);

/** Keeps the mods that a player gives, and plays on with them. */
export async function addMods(slot: Slot, files: readonly File[]): Promise<void> {
  const added: ModLabel[] = [];
  for (const file of files) {
    await attempt(file.name, async () => added.push(await slot.library.mods.add(file)), file.name);
  }
  if (added.length === 0) return;
  const playing = (await slot.applyMods())?.cartridge;
  for (const label of added) {
    const { name } = label;
    const isPlayed = playing?.modded?.names.includes(name);
    const text = isPlayed
      ? t("The mod {0} is on. Switch it off under Mods.", name)
      : t("The mod {0} is kept under Mods. {1}", name, onlyFor(label)).trim();
    notify(`mod ${name}`, text);
  }
}

function onlyFor({ games }: ModLabel): string {
  const titles = allOf(titlesOf(games ?? []).map((title) => translated(title)));
  return games ? t("For {0}.", titles) : "";
}

export function connectMods(slot: Slot): void {
  const dialog = byId<HTMLDialogElement>("mods");
  const { mods } = slot.library;
  const choices = () => {
    const id = slot.loop.session?.cartridge.id ?? "demo";
    return JSON.stringify(mods.chosenFor(id).map((label) => [label.name, mods.switchesOf(label)]));
  };
  let before = "";

  function tick(about: Node[], checked: boolean, turn: (isOn: boolean) => unknown) {
    const box = make("input", { type: "checkbox", role: "switch", checked });
    box.onchange = () => turn(box.checked);
    return make("label", {}, make("span", {}, ...about), box);
  }

  function rowOf(label: ModLabel): HTMLElement {
    const { name, about } = label;
    const id = slot.loop.session?.cartridge.id;
    const words = [make("strong", {}, name), make("span", {}, about)];
    if (id && !fits(label, id)) words.push(make("small", {}, onlyFor(label)));
    const chosen = mods.switchesOf(label);
    const switches = make("div", { className: "switches", hidden: !mods.isOn(name) });
    switches.append(...label.switches.map((each) =>
      tick(
        [make("span", {}, each.about)],
        chosen[each.name],
        (isOn) => mods.turnSwitch(name, each.name, isOn),
      )
    ));
    const whole = tick(words, mods.isOn(name), (isOn) => {
      switches.hidden = !isOn;
      mods.turn(name, isOn);
    });
    const remove = () => mods.remove(name).then(show);
    const tools = mods.isShipped(name) ? [] : [iconButton("delete", t("Remove {0}", name), remove)];
    return make("li", { className: tools.length > 0 ? "added" : "" }, ...tools, whole, switches);
  }

  function show(): void {
    byId("mod-list").replaceChildren(...mods.labels.map(rowOf));
    const given = slot.library.givenMods(slot.loop.session?.cartridge.id ?? "demo");
    Object.assign(byId("given-mods"), {
      hidden: !given,
      textContent: t(
        "This game has its mods from the command line: {0}. Those below apply to the other cartridges.",
        given?.join(", "),
      ),
    });
  }

  slot.loop.onModFault = ({ message, mod }) => {
    const isOwn = mod && mods.isOn(mod) && !slot.library.givenMods(slot.loop.session!.cartridge.id);
    const switchOff = () => mods.turn(mod!, false).then(() => slot.applyMods());
    const action = isOwn
      ? { label: t("Switch it off"), run: switchOff }
      : { label: t("Go on"), run: () => slot.applyMods() };
    const text = t(
      "{0} The game has stopped, and no save was changed.",
      message.replace(/\.?$/, "."),
    );
    notify("mods", text, { isTrouble: true, action });
  };
  byId("open-mods").onclick = () => {
    before = choices();
    show();
    dialog.showModal();
  };
  dialog.addEventListener("close", () => choices() !== before && slot.applyMods());
  byId("add-mod").onclick = () => byId("mod-file").click();
  onPick("mod-file", (files) => (dialog.close(), addMods(slot, files)));
}
