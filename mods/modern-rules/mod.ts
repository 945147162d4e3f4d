import { mod } from "voxelmon/mod";

export default mod({
  name: "modern-rules",
  about: "Comforts from later games, each with a switch of its own.",
  switches: {
    "reusable-tms": {
      about: "A TM is never used up.",
      rules: { isUsedUp: () => false },
    },
    "forgettable-hms": {
      about: "An HM's move can be forgotten like any other.",
      rules: { canForget: () => true },
    },
    "shared-experience": {
      about: "Those who did not fight gain half as much.",
      rules: { experience: ({ share }, usual) => Math.max(usual, share >> 1) },
    },
    "mended-battles": {
      about: "Focus Energy works, sure moves never miss, and six more glitches are gone.",
      rules: {
        mends: [
          "sureMisses",
          "focusEnergy",
          "stageChanges",
          "failedHealing",
          "lastingInvulnerability",
          "toxicCount",
          "screenOverflow",
          "fatalSubstitute",
        ],
      },
    },
  },
});
