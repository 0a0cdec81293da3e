import { t } from "../../text/language.ts";

/** Each is a page of docs/help in both languages, with the short name of its tab. */
export const TOPICS = {
  "first-evening": t("Start", "Débuter"),
  table: t("The table", "La table"),
  inviting: t("Invite", "Inviter"),
  playing: t("Players", "Joueurs"),
};

export type Topic = keyof typeof TOPICS;
