import { t } from "../../lib/messages";
import type { Editor } from "../editor";
import { describeMarks } from "../gestures/describe";
import type { Intent } from "../intents";

/** What a key or a button has just done to the board, for those who do not see it. */
export function strokeText({ view, undecided }: Editor, { type }: Intent, cursor: number) {
  const left = undecided.length;
  if (type === "undo") return t("Undone. {left, number} to decide.", { left });
  if (type === "redo") return t("Redone. {left, number} to decide.", { left });
  if (type === "fill") return t("Filled. {left, number} to decide.", { left });
  if (["hint", "hint-on", "turn"].includes(type)) return t("Marked. {left, number} to decide.", { left });
  return t("{marks}. {left, number} to decide.", { marks: describeMarks(view, cursor), left });
}
