// Runs in Chromium: starts RetroArch's PPSSPP core with no user interface, for web.ts to drive.

const fetchBytes = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());

/** RetroArch's OpenAL driver makes a Web Audio buffer of each batch of samples. */
const audioBuffers = [];
const { createBuffer } = AudioContext.prototype;
AudioContext.prototype.createBuffer = function (...shape) {
  audioBuffers.push(createBuffer.apply(this, shape));
  return audioBuffers.at(-1);
};

const canvas = document.querySelector("canvas");
const emulator = await globalThis.EJS_Runtime({
  noInitialRun: true,
  async instantiateWasm(imports, receive) {
    const module = await globalThis.opener.compiled;
    receive(await WebAssembly.instantiate(module, imports), module);
  },
  canvas,
  parent: canvas.parentElement,
  print: console.log,
  printErr: console.log,
  getSavExt: () => ".srm",
});
const { FS } = emulator;
const [READ_ONLY, WRITING] = [69, 3];

const send = (name, body) => fetch(`/out/${name}`, { method: "POST", body });

/** Makes the file system fail as a full or a locked Memory Stick does, but not for the autopilot. */
function refuseSaves(stick) {
  const intercept = (call, pathOf, instead) => {
    const allowed = FS[call];
    FS[call] = (...args) =>
      /\/(game|settings)\.[^/]*$/.test(pathOf(...args)) ? instead() : allowed(...args);
  };
  const refuse = () => {
    throw new FS.ErrnoError(READ_ONLY);
  };
  // A full one writes fewer bytes than it was given.
  if (stick === "full") return intercept("write", (stream) => stream.path, () => 0);
  intercept("open", (path, flags) => flags & WRITING ? path : "", refuse);
  for (const call of ["rename", "unlink"]) intercept(call, (path) => path, refuse);
}

const changes = [];

/** Notes how the saves and the result stand after each call that can change them. */
function traceChanges() {
  const trace = (call, pathsOf) => {
    const plain = FS[call];
    FS[call] = (...args) => {
      const result = plain(...args);
      const paths = pathsOf(...args).filter((path) => /\/(game\..*sav|result\.)[^/]*$/.test(path));
      const step = paths.map((path) => ({
        frame: controls.frameCount(),
        name: path.split("/").at(-1),
        bytes: controls.exists(path) ? FS.readFile(path).toBase64() : undefined,
      }));
      if (step.length > 0) changes.push(step);
      return result;
    };
  };
  trace("open", (path, flags) => flags & WRITING ? [path] : []);
  trace("write", (stream) => [stream.path]);
  trace("unlink", (path) => [path]);
  trace("rename", (from, to) => [from, to]);
}

/** @type {import("./web.ts").Controls} */
globalThis.controls = {
  async start(paths, eboot, { heard, stick, traced }) {
    for (const path of paths) await controls.put(path);
    if (stick) refuseSaves(stick);
    if (traced) traceChanges();
    emulator.callMain(["-v", eboot]);
    emulator.resumeMainLoop();
    if (!heard) emulator._toggle_fastforward(1);
  },

  async put(path) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, await fetchBytes(`/in${path}`));
  },
  get: (path) => controls.exists(path) ? [...FS.readFile(path)] : undefined,

  hold: (button) => emulator._simulate_input(0, button, 1),
  exists: (path) => FS.analyzePath(path).exists,
  frameCount: () => emulator._get_current_frame_count(),
  changes: () => changes,
  takeScreenshot: () => emulator._cmd_take_screenshot(),

  async sendFiles(folder, names) {
    for (const name of names) await send(name, FS.readFile(`${folder}/${name}`));
  },
  list: (folder) =>
    FS.readdir(folder).filter((name) => FS.isFile(FS.stat(`${folder}/${name}`).mode)),

  async sendAudio(name) {
    await send(name, new Blob(audioBuffers.map((buffer) => buffer.getChannelData(0))));
    return audioBuffers.at(0)?.sampleRate ?? 0;
  },
};
