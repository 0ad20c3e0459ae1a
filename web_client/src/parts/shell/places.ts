import { t } from "../../lib/messages";

export const PLACES = [
  ["/daily", t("Daily")],
  ["/solo", t("Puzzles")],
  ["/tournaments", t("Tournaments")],
  ["/league", t("League")],
  ["/me", t("Profile")],
];
