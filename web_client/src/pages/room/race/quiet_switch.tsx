import { t } from "../../../lib/messages";
import { prefs } from "../../../lib/storage";
import { Check } from "../../../parts/controls/form";

export function QuietSwitch() {
  return (
    <Check
      label={t("Quiet race: no rivals, no clock")}
      checked={prefs.load().quiet}
      onChange={(quiet) => prefs.save({ quiet })}
    />
  );
}
