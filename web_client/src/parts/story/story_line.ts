import type { ComponentChildren } from "preact";
import type { Progress, Tally } from "wire";
import { clockTime } from "../../lib/format";
import { rich } from "../../lib/messages";
import { closenessText } from "./closeness";

export type News =
  | { kind: "drop"; tally: Tally }
  /** A computer that the race's end cut short has the time that it would have taken. */
  | { kind: "solved"; place?: number; wouldTakeMs?: number }
  | { kind: "gave-up"; reason: Progress["reason"] }
  | { kind: "failed" }
  | { kind: "lead" }
  | { kind: "blunder"; marks: number }
  | { kind: "mended" }
  | { kind: "stall"; forMs: number };

/** `ms` is on the race's clock. */
export type StoryLine = News & { id: string; ms: number; player: string; name: string };

/** The line as a whole sentence. `who` wraps the racer's name. */
export function storyText(line: StoryLine, who: (name: ComponentChildren) => ComponentChildren) {
  const racer = { name: line.name, who };
  switch (line.kind) {
    case "drop":
      return rich("<who>{name}</who> dropped: {tally}", { ...racer, tally: closenessText(line.tally) });
    case "solved":
      if (line.wouldTakeMs !== undefined)
        return rich("<who>{name}</who> would have finished in {time}", {
          ...racer,
          time: clockTime(line.wouldTakeMs),
        });
      return line.place
        ? rich(
            "<who>{name}</who> finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
            { ...racer, place: line.place },
          )
        : rich("<who>{name}</who> finished", racer);
    case "gave-up":
      if (line.reason === "left") return rich("<who>{name}</who> left", racer);
      if (line.reason === "removed") return rich("<who>{name}</who> was removed", racer);
      if (line.reason === "absent") return rich("<who>{name}</who> did not start", racer);
      if (line.reason === "stopped") return rich("<who>{name}</who> stopped early", racer);
      return rich("<who>{name}</who> gave up", racer);
    case "failed":
      return rich("<who>{name}</who> filled the board, but it is wrong", racer);
    case "lead":
      return rich("<who>{name}</who> takes the lead", racer);
    case "blunder":
      return rich("<who>{name}</who> has gone wrong: {marks, plural, one {# mark} other {# marks}}", {
        ...racer,
        marks: line.marks,
      });
    case "mended":
      return rich("<who>{name}</who> has mended the mistake", racer);
    case "stall":
      return rich("<who>{name}</who> has been stuck for {time}", { ...racer, time: clockTime(line.forMs) });
  }
}
