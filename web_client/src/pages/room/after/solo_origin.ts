// Where a solo game's chart comes from, and the pages that it leads back to.

import type { RoomView, Solo } from "wire";
import { t } from "../../../lib/messages";
import { catalogue } from "../../../net/catalogue";
import { billingText, creditText } from "../../../parts/chart/billing";
import { challenge, isChallengeGone, pageId } from "../challenge/state";
import { isDaily, soloTitle } from "./solo_words";

export type Origin = ReturnType<typeof originOf>;

interface Link {
  href: string;
  name: string;
}

export function originOf(room: RoomView, solo: Solo) {
  const charts = (solo.kind === "collection" && catalogue().value?.charts) || [];
  const index = charts.findIndex(({ id }) => id === solo.key);
  const [listed, next] = index < 0 ? [] : charts.slice(index);
  const chart = billingText(room.chart);
  return {
    title: listed
      ? t("{number}. {title}", { number: index + 1, title: listed.title ?? listed.id })
      : challenge.value?.gate
        ? t("The week's chart")
        : soloTitle(solo),
    credit: creditText({
      title: listed ? null : room.chart.title,
      // A game at a challenge keeps no author.
      author: room.chart.author ?? challenge.value?.chart.author,
    }),
    billing: listed?.teaches
      ? t("{chart}. Teaches: {technique}.", { chart, technique: listed.teaches.toLowerCase() })
      : chart,
    next,
    ...waysBack(solo),
  };
}

/** `page` is a link beside the game. `onward` is the step after it, unless that is another chart. */
function waysBack(solo: Solo): { page: Link; onward?: Link } {
  const both = (href: string, name: string, after = name) => ({
    page: { href, name },
    onward: { href, name: after },
  });
  const gate = challenge.value?.gate;
  const own = pageId.value &&
    !isChallengeGone.value && { href: `/challenge/${pageId.value}`, name: t("The challenge's page") };
  if (gate) return both(`/groups/${gate.key}`, t("Back to the group"));
  if (isDaily(solo)) {
    const daily = both(
      `/daily?track=${solo.kind}&date=${solo.key}`,
      t("The daily's page"),
      t("See the leaderboard"),
    );
    return { ...daily, page: own || daily.page };
  }
  if (solo.kind === "unfinished")
    return both(`/r/${solo.key?.split(":")[0]}`, t("The race's room"), t("Back to the room"));
  return { page: own || { href: "/solo", name: t("All charts") } };
}
