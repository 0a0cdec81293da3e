import { type Driving, t } from "../../../engine/index.ts";

/** The base game's round. The text gives paces in metres a round, and no length for it. */
const ROUND_SECONDS = 5;

export const driving: Driving = {
  perMetreASecond: ROUND_SECONDS,
  traffic: {
    name: t("Wagon", "Chariot"),
    fields: { pace: 12, cruise: 12, handling: 5, durability: 30, step: 6, reliability: 19 },
  },
  needsNamedDriver: true,
  isGrounded: ({ altitude }) => !altitude,
};
