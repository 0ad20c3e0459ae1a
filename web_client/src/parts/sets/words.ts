import type { Billing } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";

export function chartsText(count: number) {
  return t("{count, plural, =0 {No charts yet} one {# chart} other {# charts}}", { count });
}

/** @param place In its set, from 1. */
export function entryName({ title }: Billing, place: number) {
  return title ? isolated(title) : t("Chart {place}", { place });
}
