import type { Drawing } from "wire";
import { t } from "../lib/messages";

export function fillText({ tools, fill }: Drawing) {
  const tool = tools.find(({ kind, value }) => kind === "shade" && value === fill);
  return t("Fill the rest {shade}", { shade: tool?.label ?? "" });
}

export function countText(left: number, all: number) {
  return t("{left, number} of {all, plural, one {# cell} other {# cells}} to decide", { left, all });
}
