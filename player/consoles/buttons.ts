/// <reference lib="dom" />
import { FILES } from "../../schema/save/storage.ts";
import type { Catalogue } from "../catalogue.ts";
import { inWorker } from "../in-worker.ts";
import { byId, make, openDialog } from "../page/elements.ts";
import { offerDownload } from "../page/files.ts";
import { attempt } from "../page/notices.ts";
import type { Session } from "../session.ts";
import { anyOf, t } from "../words/mod.ts";
import type { PackageGame } from "./package-worker.ts";

type Console = Catalogue["consoles"][number];

/** Gives each console a button, which packages the cartridge being played. */
export function showConsoles({ consoles }: Catalogue, session: Session): void {
  byId("consoles").replaceChildren(...consoles.map((console) => {
    const label = t("{0} for {1}", session.cartridge.title, console.name);
    const button = make("button", { className: "button icon-download" }, label);
    button.ariaLabel = t("Download {0}", label);
    button.disabled = !console.hasRuntime;
    button.onclick = async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = "true";
      await attempt("console", () => downloadFor(console, session));
      button.ariaBusy = null;
    };
    return button;
  }));
  const missing = consoles.filter(({ hasRuntime }) => !hasRuntime).map(({ name }) => name);
  const names = anyOf(missing);
  Object.assign(byId("no-runtime"), {
    hidden: missing.length === 0,
    textContent: t("This copy of the site was built without the {0} runtime.", names),
  });
}

async function downloadFor(console: Console, { cartridge, storage }: Session): Promise<void> {
  const { id, title, pak, modded } = cartridge;
  const game = { cartridge: id, pak, script: modded?.script, save: storage.peek(FILES.save) };
  const { name, bytes, steps } = await inWorker<PackageGame, Awaited<ReturnType<PackageGame>>>(
    "package-worker.js",
    (packageGame) => packageGame(console.id, game),
  );
  offerDownload(name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
  byId("steps-title").textContent = t("{0} for the {1}", title, console.name);
  const facts = [name, `${(bytes.length / 1e6).toFixed(1)} MB`];
  if (modded) facts.push(t("with {0}", modded.names.join(", ")));
  byId("steps-file").textContent = facts.join(" · ");
  byId("steps-list").replaceChildren(...Object.entries(steps).map(stepItem));
  byId("steps-private").hidden = id === "demo";
  if (!openDialog()) byId<HTMLDialogElement>("steps").showModal();
}

function stepItem([heading, text]: [string, string]): HTMLElement {
  const words = text.split("`").map((part, at) => at % 2 ? make("code", {}, part) : part);
  return make("li", {}, make("p", {}, make("strong", {}, `${heading}. `), ...words));
}
