import "../../parts/tournament/programme.css";
import type { TournamentPage, TournamentRound } from "wire";
import { duration, isolated } from "../../lib/format";
import { dotted, t } from "../../lib/messages";
import { billingText, creditText } from "../../parts/chart/billing";
import { Name } from "../../parts/people/name";
import { pointsText } from "../../parts/results/round_words";
import { attemptOnShow } from "../../parts/tournament/status";
import { follower } from "./state";

const STATES = { ahead: "", racing: t("Under way"), ended: "", void: t("Voided"), skipped: t("Skipped") };

export function Programme({ page: { rounds, window } }: { page: TournamentPage }) {
  // A contestant's own list has all of this.
  if (follower.status && attemptOnShow(follower.status)) return null;
  return (
    <section class="card stack">
      <h2>{window ? t("Charts") : t("Programme")}</h2>
      <ol class="programme">
        {rounds.map((round) => {
          const { number, name, chart, state, cut, rooms } = round;
          const facts = window
            ? dotted(pointsText(round.weight), billingText(chart))
            : dotted(billingText(chart), duration(round.time_limit_s), stakesOf(round));
          return (
            <li key={number} data-state={state}>
              <div>
                <Name name={name} />
                <span class="muted">{dotted(facts, creditText(chart))}</span>
                {cut ? <span class="cut">{t("The top {cut} go on", { cut })}</span> : null}
                {rooms.length > 1 && <span class="heats">{linksTo(round)}</span>}
              </div>
              {STATES[state] && <span class="tag">{STATES[state]}</span>}
              {rooms.length === 1 && linksTo(round)}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function stakesOf({ weight, knockout }: TournamentRound) {
  if (knockout) return t("knockout");
  return weight === 0 ? t("no points") : weight > 1 && t("points ×{weight}", { weight });
}

function linksTo({ name, state, rooms }: TournamentRound) {
  if (state !== "racing" && state !== "ended") return null;
  return rooms.map((room, index) => {
    const action =
      rooms.length > 1
        ? t("{state, select, racing {Watch} other {Replay}} heat {heat}", { state, heat: index + 1 })
        : t("{state, select, racing {Watch} other {Replay}}", { state });
    return (
      <a
        key={room}
        href={`/r/${room}/${state === "racing" ? "watch" : "1"}`}
        aria-label={t("{action}: {name}", { action, name: isolated(name) })}
      >
        {action}
      </a>
    );
  });
}
