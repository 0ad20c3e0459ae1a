import { t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { Check } from "../controls/form";

// The menu opens as it was left.
let isUnfolded = false;

/** For the menu. `allowed` is whether the room's options allow the aids of the local rules. */
export function AidSettings({ allowed }: { allowed: boolean }) {
  return (
    <details
      open={isUnfolded}
      onToggle={({ currentTarget }) => {
        isUnfolded = currentTarget.open;
      }}
    >
      <summary>{t("Solving aids")}</summary>
      <Setting name="trialButton" label={t("Put a Trial button under the board")} />
      {!allowed && <p class="notice">{t("The next three are turned off in this room.")}</p>}
      <Setting name="counts" label={t("Show counts")} />
      <Setting name="dimClues" label={t("Dim the clues that are met")} />
      <Setting name="showBroken" label={t("Show a broken rule at once")} />
    </details>
  );
}

function Setting({
  name,
  label,
}: {
  name: "trialButton" | "counts" | "dimClues" | "showBroken";
  label: string;
}) {
  return <Check label={label} checked={prefs.load()[name]} onChange={(on) => prefs.save({ [name]: on })} />;
}
