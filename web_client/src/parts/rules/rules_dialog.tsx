import "./rules_dialog.css";
import type { Lesson } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Figure, Gallery } from "../board/figure";
import { Dialog } from "../dialog/dialog";
import { HouseRules } from "../shell/house_rules";
import { Loaded } from "../shell/problem";
import { ControlsHelp } from "./controls_help";

export function RulesDialog({ genre = "", onClose }: { genre?: string; onClose: () => void }) {
  const lesson = useLoad<Lesson>(`/lesson?genre=${genre}`);
  const title = lesson.value ? t("{genre} rules", { genre: lesson.value.name }) : t("Rules");
  return (
    <Dialog id="rules" title={title} onClose={() => onClose()}>
      <HouseRules />
      <Loaded from={lesson}>{(shown) => <Rules {...shown} />}</Loaded>
      <ControlsHelp />
    </Dialog>
  );
}

export function Rules({ rules, example, figures }: Lesson) {
  return (
    <div id="rules-body" class="stack">
      <div class="figures">
        <Figure picture={example} />
        {example.landing && <Figure picture={{ ...example, caption: t("After the drop"), dropped: true }} />}
      </div>
      <ol>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      {!example.landing && <Gallery pictures={figures} />}
    </div>
  );
}
