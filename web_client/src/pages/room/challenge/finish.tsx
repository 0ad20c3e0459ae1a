// What a game at a challenge ends with: its table, and the story of the race.

import type { ChallengeInfo } from "wire";
import { t } from "../../../lib/messages";
import { Times, withOwnRow } from "../../../parts/ranking/ranking";
import { TABLE_LENGTH } from "../after/outcome";
import { Feed } from "../race/feed";
import { field, isFieldFinal, isFieldWhole } from "./state";

export function ChallengeTable({ info, you }: { info: ChallengeInfo; you: string | null }) {
  const { top, you: own, solvers, left_out: leftOut } = info.table;
  return (
    <Times
      label={t("Times")}
      rows={withOwnRow(top, own)}
      you={you}
      total={solvers}
      withReplays={info.replays}
      leftOut={leftOut}
      {...TABLE_LENGTH}
    />
  );
}

/** As in a live race, it comes once one's own race is over. Its places need the whole field. */
export function ChallengeFeed() {
  return isFieldFinal.value && isFieldWhole.value && field.value.length > 0 ? <Feed /> : null;
}
