import type { EarlierPlayer, Returned } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Dialog } from "../dialog/dialog";
import { openDialog } from "../dialog/open_dialogs";

const DISMISSED = "dismissed";

/** After any way of coming back: asks about this browser's earlier games, if they were not merged unasked. */
export async function welcomeBack(answer: Returned): Promise<Returned> {
  const { earlier, groups } = answer;
  if (groups?.length) prefs.save({ inGroup: true });
  if (!earlier) return answer;
  const merged = await openDialog<Returned | typeof DISMISSED>((close) => (
    <MergeQuestion earlier={earlier} into={answer.name} close={close} />
  ));
  // A stray tap beside the question must not lose the games.
  return merged === DISMISSED ? welcomeBack(answer) : (merged ?? answer);
}

interface MergeQuestionProps {
  earlier: EarlierPlayer;
  into: string | null;
  close: (merged?: Returned | typeof DISMISSED) => void;
}

function MergeQuestion({
  earlier: { name, games, is_sanctioned: isSanctioned },
  into,
  close,
}: MergeQuestionProps) {
  const title = name ? t("Are you also {name}?", { name: isolated(name) }) : t("Was it you who played here?");
  return (
    <Dialog id="merge" title={title} isQuestion onClose={() => close(DISMISSED)}>
      <p>
        {sentences(
          games > 0
            ? t("This browser's earlier player has {games, plural, one {# game} other {# games}}.", { games })
            : t("This browser had another player before."),
          into
            ? t("If that was you, all that you did can join the profile of {name}.", { name: isolated(into) })
            : t("If that was you, all that you did can join this profile."),
        )}
      </p>
      <p class="muted">
        {sentences(
          t("Where both played one chart, the first attempt counts."),
          isSanctioned &&
            t("An operator has restricted that player, and the same will apply to this profile."),
          t("Merging signs that player out everywhere, and cannot be undone."),
          t("If you keep them apart, this browser loses that player."),
        )}
      </p>
      <div class="row end">
        <Button guarded onClick={() => close()}>
          {t("Keep apart")}
        </Button>
        <Button look="primary" guarded onClick={async () => close(await api<Returned>("/me/merge", {}))}>
          {t("Merge")}
        </Button>
      </div>
    </Dialog>
  );
}
