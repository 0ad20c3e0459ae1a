// What will be raced, and who sees it, in words.

import type { Options, RoomView } from "wire";
import { duration } from "../../lib/format";
import { t } from "../../lib/messages";
import { billingText } from "../../parts/chart/billing";

export const SOURCES = {
  fresh: t("Fresh chart"),
  collection: t("Built-in chart"),
  text: t("The host's own chart"),
};

function visibilityFact({ visibility = "chosen", delay_s: delay = 0 }: Options) {
  return {
    chosen: t("Each racer can show their board"),
    live: t("Spectators see boards live"),
    delayed: t("Spectators see the race {delay} late", { delay: duration(delay) }),
    after: t("Boards are hidden until the end"),
    open: t("Open boards: everyone sees everything"),
  }[visibility];
}

/** As a sentence. Empty if it is up to each racer. */
export function visibilityText({ visibility = "chosen", delay_s: delay = 0 }: Options) {
  return {
    chosen: "",
    live: t("Spectators see boards live."),
    delayed: t("Spectators see the race {delay} late.", { delay: duration(delay) }),
    after: t("Boards are hidden until the end."),
    open: t("Open boards: everyone sees everything."),
  }[visibility];
}

/** For `Facts`. */
export function raceFacts({ chart, options }: RoomView) {
  const { time_limit_s: timeLimit = 0, rounds = 1 } = options;
  return [
    billingText(chart),
    SOURCES[chart.source],
    duration(timeLimit),
    visibilityFact(options),
    rounds > 1 && t("A series of {rounds} rounds", { rounds }),
    options.rotate && t("Another genre each round"),
    options.aids === false && t("No solving aids"),
    options.rated && t("Rated"),
    options.public && t("Public"),
  ];
}
