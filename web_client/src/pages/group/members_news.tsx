import type { GroupNews } from "wire";
import { dateAndTime } from "../../lib/dates";
import { rich, t } from "../../lib/messages";
import { Name } from "../../parts/people/name";

const LISTED = 3;

/** The latest few, and every place that was given away, since members must not miss that. */
export function News({ news }: { news: readonly GroupNews[] }) {
  const shown = news.filter(({ kind }, index) => index < LISTED || kind === "place-given");
  if (!shown.length) return null;
  return (
    <ul id="group-news" aria-label={t("News of the group")}>
      {shown.map((item) => (
        <li key={`${item.kind} ${item.at}`}>
          <span>{sentenceOf(item)}</span>
          <time class="muted">{dateAndTime(item.at)}</time>
        </li>
      ))}
    </ul>
  );
}

function sentenceOf({ kind, players }: GroupNews) {
  const [name, other] = players.map((each) => () => <Name name={each.name} />);
  switch (kind) {
    case "renamed":
      return t("The group was renamed.");
    case "new-link":
      return t("The invitation link was replaced. The old one works only for members.");
    case "removed":
      return rich("<name></name> was removed.", { name });
    case "new-owner":
      return rich("<name></name> became the owner.", { name });
    case "merged":
      return rich("<name></name> joined two profiles into one.", { name });
    case "place-given":
      return players[0].name.replace(/ \(\d+\)$/, "") === players[1].name.replace(/ \(\d+\)$/, "")
        ? rich("The owner gave <other></other> their place back, as a new player.", { other })
        : rich("The owner gave the place of <name></name> to <other></other>.", { name, other });
  }
}
