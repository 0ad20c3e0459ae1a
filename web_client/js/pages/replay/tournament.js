import { byId, h, setText } from "../../lib/dom.js";
import { TournamentFollower } from "../../ui/tournament_follower.js";
import { takeNewSeat } from "../../ui/tournament_seat.js";

/**
 * Leads back to the tournament, and takes a player who is studying this replay to their next round.
 * @param {string} code
 */
export function linkToTournament(code) {
  const link = h("a", { class: "button", href: `/t/${code}`, dir: "auto" }, "The tournament");
  byId("links").prepend(link);
  const follower = new TournamentFollower(code, {
    status(status) {
      setText(link, status.title);
      const seat = takeNewSeat(status);
      if (seat) location.assign(`/r/${seat}`);
      if (!status.you || status.window) follower.stop();
    },
    trouble() {},
  });
}
