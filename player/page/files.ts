/// <reference lib="dom" />
/** Files into the page and out of it. */

import { InputError } from "../../schema/input-error.ts";
import { t } from "../words/mod.ts";
import { byId, make } from "./elements.ts";

const DOWNLOAD_MS = 60_000;

export function offerDownload(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError(t("This cannot be read. If it is a folder, give the file inside it."));
  }
}

/** Hands on what is chosen in a file input, even the same file twice. */
export function onPick(id: string, take: (files: File[]) => unknown): void {
  const picker = byId<HTMLInputElement>(id);
  picker.onchange = () => {
    const files = [...picker.files ?? []];
    picker.value = "";
    if (files.length > 0) take(files);
  };
}

/** Hands on the files that are dropped anywhere on the page. */
export function onDrop(take: (files: File[]) => unknown): void {
  const target = byId("drop-target");
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    target.hidden = false;
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => target.hidden ||= !relatedTarget);
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    target.hidden = true;
    take([...event.dataTransfer!.files]);
  });
}
