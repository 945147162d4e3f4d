/** The video plane's packets, ring file, link and clips. See docs/internals/video.md. */

import { struct } from "./struct.ts";

/** Raised whenever any layout here changes. */
export const VIDEO_VERSION = 1;

export const PLANE_WIDTH = 448;
export const PLANE_HEIGHT = 240;
export const PLANE_PIXELS = PLANE_WIDTH * PLANE_HEIGHT;
export const PLANE_COLOURS = 256;

/** The most that a console reads in one tick: thirteen sectors. */
export const VIDEO_TICK_BYTES = 26 * 1024;

/** What `videoOpen` can show. */
export const VIDEO_SOURCES = { live: 0, list: 1, clip: 2 } as const;

/** "VXVP", read as a little-endian word. */
export const PACKET_MAGIC = 0x50565856;
export const MOST_PACKET_BYTES = 112 * 1024;

/**
 * The palette follows as RGB, then the sound, then the spans, then zeroes up to `bytes`. `crc` is
 * the CRC-32 of all that comes after it. A packet with a palette is a key: it starts from a picture
 * of colour 0. Any other changes the picture of the `sequence` before its own.
 */
export const PacketHeader = struct("Starts one frame of a stream, or one tick of a clip.", {
  magic: "u32",
  crc: "u32",
  bytes: "u32",
  sequence: "u32",
  spanBytes: "u32",
  colours: "u16",
  soundFrames: "u16",
});
export const PACKET_CHECKED_FROM = 8;

/**
 * Spans cover the picture in reading order. Each starts with 16 bits: its kind above `SPAN_BITS`,
 * and its count of pixels below. One colour follows a fill, and one for each pixel follows a copy.
 */
export const SPAN_KINDS = { keep: 0, fill: 1, copy: 2 } as const;
export const SPAN_BITS = 14;

/** "VXVW". */
export const WISH_MAGIC = 0x57565856;
/** Zoom 0 shows the whole screen, and the last shows it pixel for pixel. */
export const ZOOMS = 3;
/** `x` and `y` run from 0, at the screen's left and top, to this, at its right and bottom. */
export const PAN_STEPS = 4096;

/** A new `ask` calls for a key. `shown` is the `sequence` of the latest packet that was taken. */
export const Wish = struct("All that the game tells a sender.", {
  magic: "u32",
  ask: "u32",
  shown: "u32",
  zoom: "u32",
  x: "u16",
  y: "u16",
});

/** A sender is never further ahead of `shown` than this. */
export const MOST_UNSHOWN_PACKETS = 4;

/** The folder that a sender makes, and the files in it. */
export const RING_FILES = { folder: "voxelmon-remote", ring: "ring", wish: "wish" } as const;
/** "VXVR". */
export const RING_MAGIC = 0x52565856;
export const RING_BYTES = 512 * 1024;

/**
 * Byte `n` of the stream lies `n % RING_BYTES` after the header. `written` counts the stream's
 * bytes, and moves on only when a whole packet is there. Each sender has an `epoch` of its own.
 */
export const RingHeader = struct("Starts the ring file.", {
  magic: "u32",
  version: "u32",
  epoch: "u32",
  written: "u32",
});

/** "VXVL". */
export const LINK_MAGIC = 0x4c565856;
export const LINK_PORT = 24_150;
export const LINK_SALT_BYTES = 16;
export const LINK_TAG_BYTES = 16;
export const LINK_KEY_INFO = "voxelmon link";
/** A record is its length in 16 bits, that many enciphered bytes, and their tag. */
export const MOST_RECORD_BYTES = 4096;
/** In place of a length: the game did not accept the code. */
export const LINK_REFUSAL = 0xffff;
/** Five bits each, so that a recording of the network cannot be searched for the code. */
export const CODE_LETTERS = 16;
export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export const LinkHello = struct("The first words of each side of a link. Its salt follows.", {
  magic: "u32",
  version: "u32",
});

export const CLIP_FILES = { folder: "clips", extension: ".vxclip" } as const;
/** The longest name of a clip's file that a console lists. */
export const CLIP_NAME_LETTERS = 40;
/** "VXVC". */
export const CLIP_MAGIC = 0x43565856;
export const CLIP_SECTOR_BYTES = 2048;
/** One sector for the header, and two for the entry table: the offset of each entry, as a word. */
export const CLIP_HEAD_BYTES = 3 * CLIP_SECTOR_BYTES;
export const MOST_CLIP_ENTRIES = 1024;
/** An entry holds a packet for each of this many ticks. It starts on a sector, with a key. */
export const CLIP_ENTRY_TICKS = 600;
/** A tick's sound is this many pairs of 16-bit samples, or none. */
export const CLIP_TICK_FRAMES = 400;
export const CLIP_SAMPLE_RATE = 60 * CLIP_TICK_FRAMES;
/** How much a console reads ahead. */
export const READ_AHEAD_BYTES = 512 * 1024;

/** `crc` is the CRC-32 of the rest of the head. `bytes` is the length of the file. */
export const ClipHeader = struct("Starts a clip.", {
  magic: "u32",
  crc: "u32",
  version: "u32",
  ticks: "u32",
  bytes: "u32",
});

export const VIDEO_STATES = ["closed", "waiting", "live", "listing", "playing", "refused"] as const;

/**
 * `state` is an index into `VIDEO_STATES`, and `sequence` that of the latest packet taken. Since the
 * plane was opened, `pictures` packets have changed it, and `bytes` have been read.
 */
export const VideoFigures = struct("How the video plane stands.", {
  state: "u32",
  sequence: "u32",
  pictures: "u32",
  bytes: "u32",
});

export const VIDEO_STRUCTS = {
  PacketHeader,
  Wish,
  RingHeader,
  LinkHello,
  ClipHeader,
  VideoFigures,
};
