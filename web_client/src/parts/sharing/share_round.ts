// Ways to hand on a finished round: its chart, a link to it, or a ghost.

import type { ChallengeMade, RoomView } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { enterRace, goOnce } from "../../net/navigate";
import { ensureName } from "../people/ask_for_name";
import { share } from "./share";

type Round = Pick<RoomView, "code" | "round">;

function chartFile({ code, round }: Round) {
  return api<{ author?: string | null; link?: string | null }>(`/rooms/${code}/${round}/chart`);
}

function makeLink({ code, round }: Round) {
  return api<ChallengeMade>(`/rooms/${code}/${round}/link`, {});
}

export function copyChart(round: Round) {
  // A puzz.link link has no place for the author.
  const text = chartFile(round).then((file) => (!file.author && file.link) || JSON.stringify(file));
  return share(text, t("Copied. It can be pasted on the home page, under “Bring your own chart”."));
}

export async function raceOnChart(round: Round) {
  await enterRace({ chart: JSON.stringify(await chartFile(round)) });
}

export function goToLinkToChart(round: Round) {
  return goOnce(async () => `/chart/${(await makeLink(round)).id}`);
}

/** For someone who should stay where they are, such as in a room that may race again. */
export function copyLinkToChart(round: Round) {
  return share(
    makeLink(round).then(({ url }) => url),
    t("Link copied. Whoever opens it plays this chart, and your profile leads to its table of times."),
  );
}

export function sendGhost({ code, round }: Round) {
  async function makeGhost() {
    if (!(await ensureName(t("Whoever opens your ghost sees this name."))))
      throw new Error(t("A ghost needs your name."));
    return (await api<ChallengeMade>(`/rooms/${code}/${round}/ghost`, {})).url;
  }
  return share(
    makeGhost(),
    t("Link copied. Whoever opens it races your run, and your profile shows how they did."),
  );
}
