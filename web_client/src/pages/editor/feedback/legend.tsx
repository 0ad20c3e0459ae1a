import { t } from "../../../lib/messages";
import { picture } from "../state";
import { offered } from "./finish";
import { forcedMarks } from "./reading";
import { shownBlame, shownFeedback } from "./showing";

const CELL = <rect class="swatch" x="0.05" y="0.05" width="0.9" height="0.9" rx="0.12" />;
const RING = ["under", "over"].map((tone) => <circle key={tone} class={tone} cx="0.5" cy="0.5" r="0.3" />);

const SIGNS = {
  forced: (
    <>
      <path class="swatch light" d="M.05.05h.9v.9h-.9z" />
      <path class="swatch dark" d="M.05.05h.9L.05.95z" />
    </>
  ),
  open: (
    <>
      {CELL}
      <path class="stripes" d="M.1.45l.35-.35M.12.88l.76-.76M.55.9l.35-.35" />
    </>
  ),
  conflict: (
    <g class="sign-conflict">
      {CELL}
      {RING}
      <circle class="badge" cx="0.76" cy="0.24" r="0.22" />
      <path class="bang" d="M.76.13v.12m0 .11v.001" />
    </g>
  ),
  needless: (
    <g class="sign-needless">
      {CELL}
      {RING}
    </g>
  ),
  suggested: (
    <g class="sign-suggested">
      {CELL}
      <circle class="disc" cx="0.5" cy="0.5" r="0.33" />
    </g>
  ),
};

/** Only the signs that are on the board. */
export function Legend() {
  const shown = shownFeedback.value;
  const answers = shown?.answers;
  const drawing = picture.value?.drawing;
  const isForcing =
    !!shown && !!drawing && forcedMarks(shown, drawing).some((mark, slot) => mark !== drawing.given[slot]);
  const rows: [keyof typeof SIGNS, string, boolean][] = [
    ["forced", answers === 1 ? t("The answer") : t("Forced by the clues"), isForcing],
    ["open", t("Differs between answers"), answers === 2],
    ["needless", t("Not needed for one answer"), !!shown?.needless?.length],
    ["conflict", shown ? t("Part of the conflict") : t("Breaks a rule"), shownBlame.value.length > 0],
    ["suggested", t("Suggested"), !!offered.value],
  ];
  return (
    <ul class="legend" aria-label={t("Legend")}>
      {rows.map(
        ([sign, words, applies]) =>
          applies && (
            <li key={sign}>
              <svg viewBox="0 0 1 1" aria-hidden="true">
                {SIGNS[sign]}
              </svg>
              {words}
            </li>
          ),
      )}
    </ul>
  );
}
