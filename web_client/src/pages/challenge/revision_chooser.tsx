import type { ChallengeInfo } from "wire";
import { t } from "../../lib/messages";
import { Select } from "../../parts/controls/form";

export interface RevisionChoice {
  challenge: ChallengeInfo;
  /** The revision that the page shows, if it is not the present one. */
  earlier: number | null;
  onChoose: (earlier: number | null) => void;
}

/** Nothing, until the chart has been corrected. */
export function RevisionChooser({ label, challenge, earlier, onChoose }: RevisionChoice & { label: string }) {
  const choices = tablesOf(challenge);
  if (choices.length < 2) return null;
  const value = choices.some(([number]) => number === earlier) ? earlier : null;
  return <Select label={label} value={value} options={choices} onChange={onChoose} />;
}

/** The latest first. Revisions that have the same chart have one table, which goes by the last of them. */
function tablesOf({ id, published }: ChallengeInfo): [number | null, string][] {
  const latestFirst = published?.id === id ? [...published.revisions].reverse() : [];
  return latestFirst
    .filter((each) => each === latestFirst.find(({ table }) => table === each.table))
    .map(({ number }, index) =>
      index
        ? [number, t("Revision {number}", { number })]
        : [null, t("Revision {number}, the present one", { number })],
    );
}
