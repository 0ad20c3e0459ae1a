// What a game at a challenge ends with: a place, its table, and the story of the race.

import { t } from "../../../lib/messages";
import { ordinal } from "../../../parts/race/ranking";
import { Times, withOwnRow } from "../../../parts/ranking/ranking";
import { TABLE_LENGTH } from "../after/outcome";
import { Feed } from "../race/feed";
import { challengeAtEnd, field, isFieldFinal, isFieldWhole, isPractice } from "./state";
import { gapsText, runsToBeat } from "./words";

export function isFastest(time: number, you: string | null) {
  const info = challengeAtEnd.value;
  return info && runsToBeat(info, you).every((run) => time < run.time_ms);
}

export function OwnPlace() {
  const { you, solvers = 0 } = challengeAtEnd.value?.table ?? {};
  if (!you || solvers < 2) return null;
  return <strong>{t("You are {place} of {count}", { place: ordinal(you.rank), count: solvers })}</strong>;
}

/** It arrives after the finish, so it goes under the buttons, where it moves none. */
export function ChallengeResult({ time, you }: { time: number | null; you: string | null }) {
  const info = challengeAtEnd.value;
  if (!info?.table.solvers) return null;
  const { top, you: own, solvers, left_out: leftOut } = info.table;
  const gaps = time !== null && gapsText(time, runsToBeat(info, you));
  return (
    <>
      {gaps && <p>{gaps}</p>}
      <div class="stack" aria-live="off">
        <Times
          label={t("Times")}
          rows={withOwnRow(top, own)}
          you={you}
          total={solvers}
          withReplays={info.replays}
          leftOut={leftOut}
          {...TABLE_LENGTH}
        />
      </div>
    </>
  );
}

/** As in a live race, it comes once one's own race is over. */
export function ChallengeFeed() {
  // Its places are the table's only with the whole field, and with no practice run among them.
  const hasTruePlaces = isFieldFinal.value && isFieldWhole.value && !isPractice.value;
  return hasTruePlaces && field.value.length > 0 ? <Feed /> : null;
}
