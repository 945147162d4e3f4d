/** This computer's screens, as inputs for FFmpeg. Its `ffmpeg-devices` manual has the options. */

import { InputError } from "../../../schema/input-error.ts";
import { commandName } from "../../cli/command-names.ts";
import { ffmpeg } from "../../tools/ffmpeg.ts";
import { askProgram } from "../../tools/program.ts";
import { provide } from "../../tools/tool.ts";
import { FRAME_RATE, type Input } from "./ffmpeg.ts";

/** Without the first, FFmpeg holds frames back while it studies them. */
const PROMPTLY = ["-probesize", "32", "-framerate", String(FRAME_RATE)];

/** From `xrandr --listmonitors`, or the whole display without it. */
export function x11Screens(display: string, monitors = ""): Input[] {
  const screen = (name: string, place: string, ...size: string[]) => ({
    name,
    args: ["-f", "x11grab", ...PROMPTLY, ...size, "-i", place],
    advice: "Check that $DISPLAY names a running X server. Wayland is not captured.",
  });
  const found = [...monitors.matchAll(/(\d+)\/\d+x(\d+)\/\d+\+(\d+)\+(\d+) +(\S+)/g)]
    .map(([, width, height, x, y, name]) => {
      const size = `${width}x${height}`;
      return screen(`${name}, ${size}`, `${display}+${x},${y}`, "-video_size", size);
    });
  return found.length > 0 ? found : [screen(`X display ${display}`, display)];
}

/** From what `-f avfoundation -list_devices true` prints. */
export function macScreens(devices: string): Input[] {
  return [...devices.matchAll(/\[(\d+)\] (Capture screen \d+)/g)].map(([, index, name]) => ({
    name,
    args: [
      "-f",
      "avfoundation",
      ...PROMPTLY,
      "-pixel_format",
      "bgr0",
      "-capture_cursor",
      "1",
      "-i",
      `${index}:none`,
    ],
    advice: "Allow your terminal in System Settings, under Privacy & Security, Screen Recording.",
  }));
}

const WINDOWS_BOUNDS = "Add-Type -AssemblyName System.Windows.Forms; " +
  "[System.Windows.Forms.Screen]::AllScreens | ForEach-Object { $_.Bounds.ToString() }";

/** From what `WINDOWS_BOUNDS` prints. A lone screen is taken whole, whatever its scaling. */
export function windowsScreens(bounds = ""): Input[] {
  const screen = (name: string, ...region: string[]) => ({
    name,
    args: ["-f", "gdigrab", ...PROMPTLY, ...region, "-i", "desktop"],
    advice: "Check that the desktop is not locked.",
  });
  const found = [...bounds.matchAll(/X=(-?\d+),Y=(-?\d+),Width=(\d+),Height=(\d+)/g)]
    .map(([, x, y, width, height]) => {
      const size = `${width}x${height}`;
      return screen(`${size} at ${x},${y}`, "-offset_x", x, "-offset_y", y, "-video_size", size);
    });
  return found.length > 1 ? found : [screen("The desktop")];
}

export async function listScreens(): Promise<Input[]> {
  const { programs } = await provide(ffmpeg);
  if (Deno.build.os === "darwin") {
    const args = ["-hide_banner", "-f", "avfoundation", "-list_devices", "true", "-i", ""];
    const { stderr } = await new Deno.Command(programs.ffmpeg, { args }).output();
    return macScreens(new TextDecoder().decode(stderr));
  }
  if (Deno.build.os === "windows") {
    return windowsScreens(await askProgram("powershell", "-NoProfile", "-Command", WINDOWS_BOUNDS));
  }
  if (Deno.env.get("WAYLAND_DISPLAY")) {
    console.error("Note: under Wayland, FFmpeg sees only X11 windows. The browser sees them all.");
  }
  const display = Deno.env.get("DISPLAY");
  return display ? x11Screens(display, await askProgram("xrandr", "--listmonitors")) : [];
}

/** Screens are numbered from 1. */
export async function screenInput(number: number): Promise<Input> {
  const screens = await listScreens();
  if (screens[number - 1]) return screens[number - 1];
  throw new InputError(
    screens.length === 0
      ? "There is no screen to capture. Run this on a desktop, or give --input."
      : `There is no screen ${number}. \`${commandName()} remote --list\` shows those that there are.`,
  );
}
