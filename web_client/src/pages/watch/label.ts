// What kind of race this is, in words.

import type { FeaturedRace } from "wire";
import { duration } from "../../lib/format";
import { t } from "../../lib/messages";

export function kindText({ kind }: FeaturedRace, isOver: boolean) {
  if (kind === "live") return isOver ? t("Ended") : t("Live");
  return kind === "computers" ? t("Computers") : t("Played back");
}

export function aboutText({ kind, ago_ms: ago }: FeaturedRace, delayMs = 0) {
  if (kind === "computers") return t("A simulated race");
  if (kind === "live")
    return delayMs
      ? t("A public race, shown {delay} late", { delay: duration(delayMs / 1000) })
      : t("A public race");
  const minutes = Math.max(1, Math.floor((ago ?? 0) / 60_000));
  return minutes < 60
    ? t("Raced {minutes, plural, one {# minute} other {# minutes}} ago", { minutes })
    : t("Raced {hours, plural, one {# hour} other {# hours}} ago", { hours: Math.floor(minutes / 60) });
}
