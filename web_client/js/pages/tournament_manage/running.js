/** @import {TournamentStatus} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */

import { whenText } from "../../lib/dates.js";
import { byId, setText } from "../../lib/dom.js";
import { counted, isolated } from "../../lib/format.js";
import { toast } from "../../ui/dialogs.js";
import { share, worksOnlyHere } from "../../ui/share.js";
import { HostButtons } from "../../ui/tournament_controls.js";
import { phaseText } from "../../ui/tournament_list.js";
import { verdictsText } from "../../ui/tournament_situation.js";
import { Draft, onSubmit } from "./draft.js";

/** How the tournament stands, the host's next action, the links to hand out, and announcements. */
export class Running {
  #buttons;
  /** @type {string | null | undefined} Undefined until the first status. */
  #room;

  /**
   * @param {string} code
   * @param {TournamentFollower} follower
   * @param {() => Promise<boolean>} mayStart
   */
  constructor(code, follower, mayStart) {
    this.#buttons = new HostButtons(follower, mayStart);
    byId("host-buttons").append(this.#buttons.element);
    setText(byId("code"), `${code.slice(0, 4)} ${code.slice(4)}`);
    const form = byId("announce", HTMLFormElement);
    const draft = new Draft(form, `${code}.announcement`);
    draft.show({ text: "" });
    byId("announce-fold", HTMLDetailsElement).open = draft.isEdited;
    onSubmit(form, async () => {
      const { text } = draft.values;
      await follower.act("announce", { text });
      draft.drop({ text });
      toast("Announced.");
    });
  }

  /** @param {TournamentStatus} status */
  render(status) {
    const { url, announcement, you, players } = status;
    this.#buttons.render(status);
    setText(byId("now"), nowText(status));
    setText(byId("player-count"), String(players));
    setText(byId("address"), url.replace(/^https?:\/\//, ""));
    byId("only-here").hidden = !worksOnlyHere(url);
    byId("copy-link").classList.toggle("primary", !players && status.phase !== "finished");
    byId("copy-link").onclick = () => share(url);
    setText(byId("announced"), announcement ? `The latest: ${isolated(announcement.text)}` : "");
    this.#leadTo(you?.room ?? null);
  }

  /**
   * A host who plays is carried to each race like anyone else, but can come back here during it.
   * @param {string | null} room
   */
  #leadTo(room) {
    const link = byId("own-race", HTMLAnchorElement);
    link.hidden = !room;
    link.href = `/r/${room}`;
    if (room && this.#room !== undefined && room !== this.#room && !document.hidden)
      location.assign(link.href);
    this.#room = room;
  }
}

/** @param {TournamentStatus} status */
function nowText(status) {
  const { phase, window, round, next_round: next, live, players, starts_at: startsAt, now } = status;
  const entered = players ? `${counted(players, "player")} so far.` : "Nobody has entered yet.";
  if (phase === "finished" && status.undecided)
    return `${verdictsText(status)} The results are final after that.`;
  if (phase === "between" && status.draw_waits)
    return `${verdictsText(status)} ${isolated(next?.name)} cannot start before that.`;
  if (phase === "finished") return "Finished. The results are on the players' page.";
  if (window || phase === "coming") return `${phaseText(status, now)}. ${entered}`;
  if (phase === "racing") {
    if (now < (round?.starts_at ?? 0)) return `${isolated(round?.name)} is about to start.`;
    return `${isolated(round?.name)}${live ? `: ${live.finished} of ${live.racers} finished.` : " is under way."}`;
  }
  const timed =
    startsAt && startsAt > now ? ` ${isolated(next?.name)} starts ${whenText(startsAt, now)}.` : "";
  return `${isolated(round?.name)} ${round?.state === "void" ? "is void" : "has ended"}.${timed}`;
}
