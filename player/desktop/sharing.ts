/// <reference lib="dom" />
/** Screen sharing for the bedroom PC. The picture goes from the browser to the core, and no further. */

import { placeView, Sender, type View } from "../../desktop/mod.ts";
import { PLANE_HEIGHT, PLANE_WIDTH } from "../../schema/video.ts";
import type { Core } from "../core.ts";
import { make } from "../page/elements.ts";
import { attempt, notify } from "../page/notices.ts";
import { t } from "../words/mod.ts";

const FRAME_RATE = 30;
const FRAME_MS = 1000 / FRAME_RATE;

export class Sharing {
  readonly #button: HTMLElement;
  readonly #video = make("video", { muted: true });
  readonly #canvas = make("canvas", { width: PLANE_WIDTH, height: PLANE_HEIGHT });
  #shared?: { readonly stream: MediaStream; readonly sender: Sender };

  constructor(button: HTMLElement) {
    this.#button = button;
    button.hidden = !navigator.mediaDevices?.getDisplayMedia;
    button.onclick = () =>
      this.#shared ? this.#stop() : attempt("share", () => this.#start(), t("Sharing"));
  }

  /** Sends the core a packet, if its window is open and one is due. */
  serve(core: Core, nowMs: number): void {
    const sender = this.#shared?.sender;
    if (!sender || this.#video.videoWidth === 0) return;
    const wish = core.wish();
    if (wish.length === 0) return;
    sender.hear(wish, nowMs);
    const time = Math.floor(nowMs / FRAME_MS) * FRAME_MS;
    const packet = sender.next({ time, plane: (view) => this.#plane(view) }, nowMs);
    if (packet) core.postPacket(packet);
  }

  async #start(): Promise<void> {
    const stream = await navigator.mediaDevices.getDisplayMedia({
      video: { frameRate: FRAME_RATE },
    })
      .catch((error) => error.name === "NotAllowedError" ? undefined : Promise.reject(error));
    if (!stream) return notify("share", t("No screen was shared."));
    this.#stop();
    this.#shared = { stream, sender: new Sender(Infinity) };
    this.#video.srcObject = stream;
    stream.getVideoTracks()[0].onended = () => this.#stop();
    this.#button.ariaPressed = "true";
    notify("share", t("To see it, use the PC in your bedroom and choose DESKTOP."));
    await this.#video.play();
  }

  #stop(): void {
    this.#shared?.stream.getTracks().forEach((track) => track.stop());
    this.#shared = undefined;
    this.#video.srcObject = null;
    this.#button.ariaPressed = "false";
  }

  #plane(view: View): Uint32Array {
    const video = this.#video;
    const { from, to } = placeView({ width: video.videoWidth, height: video.videoHeight }, view);
    const context = this.#canvas.getContext("2d")!;
    context.imageSmoothingQuality = "high";
    context.clearRect(0, 0, PLANE_WIDTH, PLANE_HEIGHT);
    context.drawImage(
      video,
      from.x,
      from.y,
      from.width,
      from.height,
      to.x,
      to.y,
      to.width,
      to.height,
    );
    return new Uint32Array(context.getImageData(0, 0, PLANE_WIDTH, PLANE_HEIGHT).data.buffer);
  }
}
