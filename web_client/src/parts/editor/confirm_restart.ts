import { t } from "../../lib/messages";
import { confirmed } from "../dialog/dialog";

export function confirmRestart(isTimed = true) {
  const warning = isTimed
    ? t("The clock keeps running. Undo brings the marks back.")
    : t("Undo brings the marks back.");
  return confirmed(t("Clear your board?"), warning, t("Restart"));
}
