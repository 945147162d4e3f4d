/** Scenery and people under the light. A pixel's alpha is how much it glows. */

import { glsl } from "./common.ts";
import { LIGHTING } from "./lighting.ts";
import { CORNER, TEXELS } from "./mesh.ts";
import { RAIN } from "./rain.ts";
import { WIND } from "./wind.ts";

export const PLACE_SURFACE = glsl`${CORNER}${WIND}
out vec3 fromEye;
centroid out vec2 openAndSoft;

void main() {
  passTexels();
  vec3 point = fromAnchor();
  // It is lit where it would stand still, as its shadow does.
  fromEye = point - (frame.eye - frame.anchor);
#ifdef CARD
  openAndSoft = vec2(vertexLight.g, 0);
#else
  // The cooker's light is a fixed sun times how open the corner is; this takes the sun out again.
  openAndSoft = vec2(unit(2.25 * vertexLight.b - 1.25 * vertexLight.r), sway.x / 2.0);
  point += swayed(point + frame.anchor, sway);
#endif
#ifdef MIRRORED
  point.y = 2.0 * (frame.waterLevel - frame.anchor.y) - point.y;
#endif
  gl_Position = frame.toClip * vec4(point, 1);
}`;

export const SURFACE = glsl`${TEXELS}${LIGHTING}${RAIN}
in vec3 fromEye;
centroid in vec2 openAndSoft;
out vec4 pixel;

// The way that the face looks, on the side that the eye is on.
vec3 faceNormal() { return normalize(cross(dFdx(fromEye), dFdy(fromEye))); }

// Without multisampling, alpha cannot be coverage.
void cutOut(float alpha) { if (alpha < (frame.level == LEVEL_LOW ? 0.45 : 0.02)) discard; }
`;

const CUTAWAY = glsl`
bool isCutAway() {
  float beyond = -1.0;
  for (int n = 0; n < frame.cutaway.length(); n++) {
    beyond = max(beyond, dot(frame.cutaway[n], vec4(fromEye, 1)));
  }
  return beyond < 0.0;
}`;

const SCENERY = glsl`${SURFACE}${CUTAWAY}
void main() {
  vec4 colour = crispColour(footprint());
  vec3 point = frame.eye + fromEye, face = faceNormal();
#ifdef CUTOUT
  cutOut(colour.a);
  if (openAndSoft.y > 0.75) face = UP;
#endif
#ifdef OPENED
  if (colour.a < 0.25 || isCutAway() != (variant == FOR_THINNED)) discard;
#endif
  // Light gets through leaves, so that no side of a tree is quite dark.
  vec3 normal = normalize(face + UP * openAndSoft.y);
  vec2 outside = point.xz + 3.0 * face.xz;
  Ground ground = groundAt(outside);
  vec4 drift = driftAt(point.xz);
  float open = has(OCCLUSION) ? mix(1.0, openAndSoft.x, 0.8) * unoccluded(point.y, ground) : 1.0;
  float sunlit = unshadowed(point, face, false) * unclouded(drift);
  vec3 lamplight = lampsAt(outside).rgb / (1.0 + max(point.y - ground.height - 12.0, 0.0) / 10.0);

  float wet = frame.rain * unit(4.0 * face.y - 3.0);
  vec3 light = shaded(colour.rgb * (1.0 - 0.12 * wet), daylight(normal, open, sunlit), lamplight * mix(open, 1.0, 0.5));
#ifndef LEAN
  float puddle = wet * smoothstep(0.52, 0.6, textureLod(noise, (point.xz + frame.regionOffset) / 260.0, 0.0).g) * unit(2.0 - abs(point.y - frame.floorLevel));
  light = mix(light, frame.sky[1].rgb * frame.sky[1].rgb + 0.5 * lamplight, 0.45 * puddle);
  light += dropsAt(point.xz) * (0.12 * wet + 0.35 * puddle) * (frame.ambient + lamplight);
#endif

#ifdef CUTOUT
  pixel = vec4(displayed(light), colour.a);
#else
  float glow = has(LAMPLIGHT) ? unit(2.0 - 2.0 * colour.a) : 0.0;
  pixel = vec4(mix(displayed(light), colour.rgb, glow), variant == FOR_THINNED ? 0.18 : glow);
#endif
  pixel.rgb = throughAir(pixel.rgb, fromEye, drift, lamplight);
}`;

/** A card has no shape to shade, and a figure's is in its corners. So each is lit as level ground would be, and never less than it can be read by. */
const CARD = glsl`${SURFACE}
void main() {
  vec4 colour = crispColour(footprint());
  cutOut(colour.a);
  vec3 point = frame.eye + fromEye;
  vec4 drift = driftAt(point.xz);
  vec3 lamplight = lampsAt(point.xz).rgb;
  float sunlit = mix(0.22, 1.0, unshadowed(point, UP, true) * unclouded(drift));
  bool isFighter = variant == FOR_FIGHTER;
  vec3 light = daylight(UP, 1.0, isFighter ? 1.0 : sunlit);
  light = mix(light, vec3(1), isFighter ? 0.4 : 0.09 * frame.outdoors);
  light = displayed(shaded(colour.rgb * openAndSoft.x, light, lamplight * (isFighter ? 0.2 : 0.7)));
  pixel = vec4(isFighter ? light : mix(light, throughAir(light, fromEye, drift, lamplight), 0.5 + 0.5 * fogAt(dot(fromEye, frame.forward))), colour.a);
}`;

/** Ripples hide what this leaves out. */
const MIRRORED = glsl`${SURFACE}
void main() {
  vec4 colour = nearestColour();
  vec3 point = frame.eye + fromEye, normal = -faceNormal();
  if (colour.a < 0.25 || point.y < frame.waterLevel) discard;
  vec3 light = shaded(colour.rgb, daylight(normal, openAndSoft.x, 0.8), lampsAt(point.xz + 3.0 * normal.xz).rgb);
  pixel = vec4(mix(displayed(light), 1.4 * colour.rgb, unit(2.0 - 2.0 * colour.a)), 1);
}`;

const program = (fragment: string, ...flags: string[]) =>
  [PLACE_SURFACE, fragment].map((source) =>
    flags.map((flag) => `#define ${flag}\n`).join("") + source
  );

export const SURFACE_PROGRAMS = {
  solid: program(SCENERY),
  cutout: program(SCENERY, "CUTOUT"),
  leanSolid: program(SCENERY, "LEAN"),
  leanCutout: program(SCENERY, "CUTOUT", "LEAN"),
  opened: program(SCENERY, "OPENED"),
  card: program(CARD, "CARD"),
  mirrored: program(MIRRORED, "MIRRORED"),
};
