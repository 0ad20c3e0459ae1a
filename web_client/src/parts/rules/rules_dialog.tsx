import type { Lesson } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Dialog } from "../dialog/dialog";
import { HouseRules } from "../shell/house_rules";
import { Loaded } from "../shell/problem";

export function RulesDialog({ genre = "", onClose }: { genre?: string; onClose: () => void }) {
  const lesson = useLoad<Lesson>(`/lesson?genre=${genre}`);
  const title = lesson.value ? t("{genre} rules", { genre: lesson.value.name }) : t("Rules");
  return (
    <Dialog id="rules" title={title} onClose={() => onClose()}>
      <HouseRules />
      <Loaded from={lesson}>
        {({ rules }) => (
          <ol>
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
        )}
      </Loaded>
    </Dialog>
  );
}
