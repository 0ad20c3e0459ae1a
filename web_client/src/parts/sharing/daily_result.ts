// A timed daily as others may see it.

import type { DailyStandings, DailySummary } from "wire";
import { dateText, daysAfter } from "../../lib/dates";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { billingText } from "../chart/billing";
import type { SharedResult } from "./shared_result";

export type Day = DailySummary & { board: DailyStandings };

/** A daily with its leaderboard, both of one date even at midnight. */
export async function readDay(query: string): Promise<Day> {
  const daily = await api<DailySummary>(`/daily${query}`);
  return { ...daily, board: await api(`/daily/leaderboard?track=${daily.track}&date=${daily.date}`) };
}

/** Null unless the player is in the leaderboard, so a solve that does not count cannot be shared. */
export function dailyResult({
  track,
  date,
  today,
  billing,
  streak,
  board: { you, solvers },
}: Day): SharedResult | null {
  if (!you) return null;
  const isMain = track === "daily";
  const standing = { rank: you.rank, solvers, streak };
  return {
    title: isMain
      ? t("{site} daily", { site: site.site_name })
      : t("{site} variety daily", { site: site.site_name }),
    day: dateText(date),
    chart: billingText({ ...billing, difficulty: null }),
    time: clockTime(you.time_ms),
    // The present streak says nothing of an older day.
    standing:
      streak > 1 && date >= daysAfter(today, -1)
        ? t("#{rank} of {solvers} · {streak}-day streak", standing)
        : t("#{rank} of {solvers}", standing),
    url: `${location.origin}/daily${isMain ? "" : `?track=${track}`}`,
    fileName: `${isMain ? "daily" : "variety-daily"}-${date}.png`,
  };
}
