// Ways to hand on the chart of a finished round.

import type { RoomView } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { enterRace } from "../../net/navigate";
import { share } from "./share";

type Round = Pick<RoomView, "code" | "round">;

function chartFile({ code, round }: Round) {
  return api<{ author?: string | null; link?: string | null }>(`/rooms/${code}/${round}/chart`);
}

export function copyChart(round: Round) {
  // A puzz.link link has no place for the author.
  const text = chartFile(round).then((file) => (!file.author && file.link) || JSON.stringify(file));
  return share(text, t("Copied. It can be pasted on the home page, under “Bring your own chart”."));
}

export function editorAddress({ code, round }: Round) {
  return `/editor?room=${code}&round=${round}`;
}

export async function raceOnChart(round: Round) {
  await enterRace({ chart: JSON.stringify(await chartFile(round)) });
}
