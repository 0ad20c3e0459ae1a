// Copying, finishing early and deleting.

/** @import {Programme, TournamentStatus} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */
import { byId, setText } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { goOnce } from "../../ui/navigate.js";

/**
 * @param {string} path
 * @param {TournamentFollower} follower
 * @param {Programme} programme
 * @param {TournamentStatus} status
 */
export function offerEndings(path, follower, programme, { phase, window, players, now }) {
  const { rounds, has_begun: hasBegun, is_organiser: isOrganiser } = programme;

  async function copy() {
    const hasUnseen = rounds.some(
      (each) => each.state === "ahead" && each.chart.source !== "fresh" && !each.supplied_by_you,
    );
    const warning = "A copy holds the charts that other hosts chose, so you will not score on those here.";
    if (hasUnseen && !(await confirmed("Make a copy?", warning, "Copy it"))) return false;
    return `/t/${(await api(`${path}/copy`, {})).code}/manage?copy`;
  }

  async function finish() {
    const ahead = counted(rounds.filter((each) => each.state === "ahead").length, "round");
    const agreed = window
      ? confirmed(
          "Close the contest?",
          "Nobody else can start. Running clocks go on to their end.",
          "Close it",
        )
      : confirmed("Finish early?", `That skips ${ahead}, and the table stands as it is.`, "Finish");
    if (await agreed) await follower.act("finish");
  }

  async function remove() {
    const loss = `Its programme goes${players ? ` with ${players === 1 ? "1 entry" : `${players} entries`}` : ""}`;
    if (!(await confirmed("Delete the tournament?", `${loss}, and its link stops working.`, "Delete it")))
      return false;
    await api(`${path}/delete`, {});
    return "/tournaments";
  }

  byId("copy").onclick = () => goOnce(copy);
  setText(byId("finish"), window ? "Close it now" : "Finish early");
  byId("finish").hidden = window ? !hasBegun || now >= window.closes_at : phase !== "between";
  byId("finish").onclick = () => finish().catch(toastError);
  byId("delete").hidden = hasBegun || !isOrganiser;
  byId("delete").onclick = () => goOnce(remove);
}
