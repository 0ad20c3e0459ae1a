import type { Returned } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Dialog } from "../dialog/dialog";
import { openDialog } from "../dialog/open_dialogs";
import { type MergeOffer, unanswered } from "./unanswered";

const DISMISSED = "dismissed";
const OFFER_MS = 3_600_000;

/** After any way of coming back: asks about this browser's earlier games, if they were not merged unasked. */
export async function welcomeBack(answer: Returned): Promise<Returned> {
  const { earlier, groups } = answer;
  if (groups?.length) prefs.save({ inGroup: true });
  if (!earlier) return answer;
  const offer = { earlier, into: answer.name, endsAt: Date.now() + OFFER_MS };
  unanswered.save({ offer });
  return (await ask(offer)) ?? answer;
}

/** For a later page, if the question was left without an answer. */
export async function askAgain() {
  const { offer } = unanswered.load();
  if (!offer || offer.endsAt < Date.now()) unanswered.remove();
  else if (await ask(offer)) location.reload();
}

/** Gives the merged profile, or nothing if the two stay apart. */
async function ask(offer: MergeOffer): Promise<Returned | undefined> {
  const merged = await openDialog<Returned | typeof DISMISSED>((close) => (
    <MergeQuestion offer={offer} close={close} />
  ));
  // A stray tap beside the question must not lose the games.
  return merged === DISMISSED ? ask(offer) : merged;
}

interface MergeQuestionProps {
  offer: MergeOffer;
  close: (merged?: Returned | typeof DISMISSED) => void;
}

function MergeQuestion({ offer: { earlier, into }, close }: MergeQuestionProps) {
  const { name, games, is_sanctioned: isSanctioned } = earlier;

  function answer(merged?: Returned) {
    unanswered.remove();
    close(merged);
  }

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
        <Button guarded onClick={() => answer()}>
          {t("Keep apart")}
        </Button>
        <Button look="primary" guarded onClick={async () => answer(await api<Returned>("/me/merge", {}))}>
          {t("Merge")}
        </Button>
      </div>
    </Dialog>
  );
}
