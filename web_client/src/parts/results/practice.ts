import type { Solo } from "wire";
import { sentences, t } from "../../lib/messages";

/** Follows a sentence that calls an attempt practice. Attempts from format 1 of the data have no reason. */
export function practiceReason(why: Solo["why_practice"]) {
  return {
    seen: t("You had met this chart before."),
    past: t("The chart's day is over."),
    hint: t("You took a hint."),
    shown: t("You saw boards or a hint for this chart in another room."),
    unknown: t("It could not be timed fairly."),
  }[why ?? "unknown"];
}

export function startLabel({ resumes, practice }: { resumes: boolean; practice?: boolean }) {
  return resumes ? t("Resume") : practice ? t("Practise") : t("Start");
}

export function begunAsPractice(why: Solo["why_practice"]) {
  return sentences(t("The attempt that you have begun is practice."), practiceReason(why));
}
