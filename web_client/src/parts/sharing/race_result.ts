import type { Result, RoomView } from "wire";
import { dateText } from "../../lib/dates";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { billingText } from "../chart/billing";
import { raceStanding } from "./race_standing";
import type { SharedResult } from "./shared_result";

/** It leads to the home page: the room may be private, and its replay shows the answer. */
export function raceResult(room: RoomView, own: Result): SharedResult {
  const start = new Date(room.starts_at ?? 0);
  const date = new Date(start.getTime() - start.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return {
    title: t("{site} race", { site: site.site_name }),
    day: dateText(date),
    chart: billingText({ ...room.chart, difficulty: null }),
    time: clockTime(own.time_ms ?? 0),
    standing: raceStanding({ ...room, teams: room.options.teams }, own),
    url: location.origin,
    fileName: `race-${date}.png`,
  };
}
