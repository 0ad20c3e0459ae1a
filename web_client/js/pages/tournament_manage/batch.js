/** @import {SharedProgramme} from "./programme.js" */
import { byId } from "../../lib/dom.js";
import { ChartBatch } from "../../ui/chart_batch.js";
import { toast } from "../../ui/dialogs.js";
import { Draft } from "./draft.js";
import { newKey } from "./programme.js";

/**
 * Makes a round of each chart that is pasted or dropped.
 * @param {string} code
 * @param {SharedProgramme} programme
 */
export function setUpBatch(code, programme) {
  const form = byId("batch", HTMLFormElement);
  /** @type {Map<string, string>} By their texts, the keys of those that may have arrived unanswered. */
  const keys = new Map();
  /** @type {import("../../ui/chart_batch.js").Add} */
  async function add(chart) {
    // The form is hidden then, and its own message with it.
    if (byId("adding").hidden) {
      toast("Nothing can be added once a contest or a knockout has begun.");
      return 0;
    }
    const key = keys.get(chart.text) ?? newKey();
    keys.set(chart.text, key);
    const count = await programme.add(key, { chart });
    keys.delete(chart.text);
    return count;
  }
  new ChartBatch(form, "Add them", add, byId("programme")).text.name = "text";
  const draft = new Draft(form, `${code}.charts`);
  draft.show({ text: "" });
  byId("batch-fold", HTMLDetailsElement).open = draft.isEdited;
}
