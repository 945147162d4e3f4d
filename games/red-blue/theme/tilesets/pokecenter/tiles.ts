import { wallThenFloor } from "../../room.ts";

export const WALL = 0x28;
export const PANEL = 0x18;
export const FLOOR = [[0x01, 0x0b], [0x11, 0x1b]];

export const onFloor = { under: FLOOR };
export const onWall = { under: [[WALL]] };
export const againstWall = { under: wallThenFloor(WALL, FLOOR) };
