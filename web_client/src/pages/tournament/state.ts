import { computed, effect } from "@preact/signals";
import { dotted, t } from "../../lib/messages";
import { announce } from "../../lib/notices";
import { site } from "../../lib/site";
import { assignLooks } from "../../parts/people/looks";
import { followTournament } from "../../parts/tournament/follower";
import { takeNewSeat } from "../../parts/tournament/seat";

export const { code, heading } = site.page;
export const follower = followTournament(code, "page");

// The long tables read only these and the page, so that a new status does not render them again.
export const ownPlayer = computed(() => follower.status?.you?.entrant.player);
export const ownTeam = computed(() => follower.status?.you?.entrant.team);

effect(() => {
  const { status } = follower;
  if (!status) return;
  const [seat, title] = [takeNewSeat(follower), dotted(status.title, site.site_name)];
  document.title = seat ? t("Starting now! {title}", { title }) : title;
  if (seat) location.assign(`/r/${seat}`);
});

let announcedAt = Infinity;
effect(() => {
  const { page } = follower;
  if (!page) return;
  assignLooks(page.entrants.map(({ player }) => ({ id: player })));
  const said = page.announcements.at(-1);
  if (said && said.at > announcedAt) announce(said.text);
  announcedAt = said?.at ?? 0;
});
