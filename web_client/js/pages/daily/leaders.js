/** @import {DailyStandings} from "wire" */

import { byId, h, setText } from "../../lib/dom.js";
import { clockTime, counted } from "../../lib/format.js";
import { leftOutText } from "../../ui/left_out.js";
import { showTimes, withOwnRow } from "../../ui/times.js";

/**
 * @param {DailyStandings} board
 * @param {boolean} solved
 */
export function showLeaders({ solvers, top, you, histogram, bar_ms: barMs, left_out: leftOut }, solved) {
  const rows = withOwnRow(top, you);
  showTimes(byId("leaders"), rows, you?.player, solved);
  setText(byId("leaders-left-out"), leftOutText(leftOut));
  setText(
    byId("solvers"),
    solvers || leftOutText(leftOut) ? counted(solvers, "solver") : "Nobody yet. Be the first.",
  );

  const yourBar = you && Math.min(Math.floor(you.time_ms / barMs), histogram.length - 1);
  const bars = histogram.map((count, index) => {
    const bar = h("div", {
      class: index === yourBar && "yours",
      title: `From ${clockTime(index * barMs)}: ${count}`,
    });
    bar.style.setProperty("--share", `${(100 * count) / Math.max(1, ...histogram)}%`);
    return bar;
  });
  byId("spread").hidden = !solvers;
  byId("histogram").replaceChildren(...bars);
  byId("histogram").ariaLabel = `Solvers by time, in steps of ${clockTime(barMs)}: ${histogram.join(", ")}`;
  setText(byId("histogram-end"), `${clockTime(barMs * (histogram.length - 1))} and over`);
}
