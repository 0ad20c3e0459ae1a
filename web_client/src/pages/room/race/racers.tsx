import { t } from "../../../lib/messages";
import { Rivals } from "../../../parts/race/rivals";
import { follow } from "./chosen";
import { followed } from "./followed";
import { race } from "./progress";

export function Racers() {
  return (
    <section id="racers" aria-label={t("Racers")}>
      <Rivals race={race} followed={followed.value} onFollow={follow} />
    </section>
  );
}
