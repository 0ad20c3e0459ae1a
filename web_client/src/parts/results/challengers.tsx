import type { ComponentChildren } from "preact";
import type { Challenger, SentGhost } from "wire";
import { exactTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { leftOutText } from "../ranking/left_out";

const PRACTICE = {
  seen: t("That was practice, because they had met this chart before."),
  past: t("That was practice, because its day was over."),
  hint: t("That was practice, because they took a hint."),
  shown: t("That was practice, because they saw boards or a hint for this chart in another room."),
};

/** How a ghost's challengers did, in paragraphs for its sender. */
export function Challengers({ ghost }: { ghost: SentGhost }) {
  const change = leftOutText(ghost.left_out);
  const note = change || (!ghost.challengers.length && t("Nobody has finished a race against it yet."));
  return (
    <>
      {ghost.challengers.map((challenger) => (
        <p key={challenger.player}>
          {verdict(challenger, ghost.time_ms)}{" "}
          {challenger.why_practice && <span class="muted">{PRACTICE[challenger.why_practice]}</span>}
        </p>
      ))}
      {note && <p class="muted">{note}</p>}
    </>
  );
}

function verdict({ name, time_ms: time }: Challenger, ghostTime: number) {
  const who = { name, b: (words: ComponentChildren) => <strong dir="auto">{words}</strong> };
  if (time === null) return rich("<b>{name}</b> did not finish.", who);
  if (time === ghostTime) return rich("<b>{name}</b> tied with it.", who);
  const values = { ...who, gap: exactTime(Math.abs(time - ghostTime)) };
  return time < ghostTime
    ? rich("<b>{name}</b> beat it by {gap}.", values)
    : rich("<b>{name}</b> lost to it by {gap}.", values);
}
