import { isolated } from "../../lib/format";
import { rich } from "../../lib/messages";
import { type Followed, useFollowedSet } from "./followed";

/** The way back to the set from which the player came to this challenge, if they did. */
export function PlaceInSet({ challenge }: { challenge: string | null | undefined }) {
  return <SetLine followed={useFollowedSet(challenge)} />;
}

export function SetLine({ followed }: { followed: Followed | undefined }) {
  if (!followed) return null;
  const { id, title, charts } = followed.set;
  return (
    <p class="muted">
      {rich("Chart {place} of {count} in <link>{title}</link>", {
        place: followed.place,
        count: charts.length,
        title: isolated(title),
        link: (words) => <a href={`/set/${id}`}>{words}</a>,
      })}
    </p>
  );
}
