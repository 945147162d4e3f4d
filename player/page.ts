/// <reference lib="dom" />
import type { Gen } from "../schema/gen/mod.ts";
import type { Speaker } from "./sound/speaker.ts";

export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

export const canvas: HTMLCanvasElement = byId("screen");
export const hintList: HTMLElement = byId("hints");

/** Shows a message over the game; an empty one removes it. */
export function showNotice(text: string): void {
  Object.assign(byId("notice"), { textContent: text, hidden: text === "" });
}

export function showCartridge({ id, title }: Gen["cartridge"]): void {
  document.title = `${title} · Voxelmon`;
  Object.assign(byId("cartridge"), { textContent: title, hidden: false });
  byId("own-rom").hidden = id !== "demo";
}

/** Makes the controls above the game work. */
export function connectSettings(speaker: Speaker): void {
  const volume = byId<HTMLInputElement>("volume");
  const applyVolume = () => speaker.setVolume(volume.valueAsNumber / Number(volume.max));
  volume.oninput = applyVolume;
  applyVolume();

  const wake = () => navigator.userActivation.isActive && speaker.wake();
  for (const gesture of ["keydown", "pointerup"]) document.addEventListener(gesture, wake);

  const fullScreen = byId("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () => byId("stage").requestFullscreen().then(() => canvas.focus());
  // A control that kept the focus after a click would take the game's keys.
  byId("settings").onpointerup = () => setTimeout(() => canvas.focus());
}
