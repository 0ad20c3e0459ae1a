// Publishing the draft as a challenge, or as a correction of the one that it already is.

import { useState } from "preact/hooks";
import type { ChallengeInfo, ChallengeMade } from "wire";
import { t } from "../../../lib/messages";
import { api, type Refusal } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { goOnce } from "../../../net/navigate";
import { Button } from "../../../parts/controls/button";
import { Form, TextField } from "../../../parts/controls/form";
import { closeDialogs, Dialog, openDialog } from "../../../parts/dialog/dialog";
import { Credits } from "../details_card";
import { publication } from "../drafts/keeping";
import type { Publication } from "../drafts/store";
import { sentText } from "../sending";
import { draft, draftId, puzzleText } from "../state";
import { AnswersWarning } from "./answers_warning";

const LONGEST_NOTE = 300;

export function openPublishDialog() {
  const earlier = publication.peek();
  return openDialog((close) => (
    <Dialog id="publish" title={t("Publish")} onClose={() => close()}>
      {earlier ? <Again earlier={earlier} /> : <First />}
    </Dialog>
  ));
}

const revisionOf = (challenge?: ChallengeInfo) => challenge?.published?.revisions.at(-1)?.number ?? null;

/** Leads to the challenge's page, which has its link. */
function publishBy(send: () => Promise<ChallengeInfo>) {
  const [id, puzzle] = [draftId.peek(), puzzleText.peek()];
  async function publish() {
    const challenge = await send();
    if (id === draftId.peek())
      publication.value = { id: challenge.id, puzzle, revision: revisionOf(challenge) };
    // The Back button may bring this page back just as it was left.
    closeDialogs();
    return `/challenge/${challenge.id}`;
  }
  return goOnce(publish, (refusal: Refusal) => {
    throw refusal;
  });
}

async function asNewChallenge() {
  const { id } = await api<ChallengeMade>("/challenges", { chart: sentText.peek() });
  return api<ChallengeInfo>(`/challenges/${id}`);
}

function First({ why }: { why?: string }) {
  return (
    <Form class="stack" onSubmit={() => publishBy(asNewChallenge)}>
      {why && <p>{why}</p>}
      <p>{t("The chart gets a link. Whoever opens it has one timed attempt, and you see how they did.")}</p>
      <Credits />
      <AnswersWarning />
      <Button type="submit" look="primary">
        {t("Publish it")}
      </Button>
    </Form>
  );
}

function Again({ earlier }: { earlier: Publication }) {
  const path = `/challenges/${earlier.id}`;
  const { value: challenge, refusal } = useLoad<ChallengeInfo>(path);
  const [note, setNote] = useState("");
  if (refusal?.code === "not-found")
    return <First why={t("The challenge that this draft was published as has gone.")} />;
  if (!challenge)
    return refusal ? (
      <p class="error" role="alert">
        {refusal.message}
      </p>
    ) : null;
  // A daily or a chart of the collection has a link, but no revisions.
  if (!challenge.published) return <First />;
  if (!challenge.published.yours)
    return <First why={t("Another player published this draft, so you cannot correct it.")} />;

  const revision = revisionOf(challenge);
  const isOvertaken = earlier.revision !== null && earlier.revision !== revision;
  const isSame = earlier.puzzle === puzzleText.value && !isOvertaken;

  function send(submitter: HTMLElement | null) {
    const { title = null, author = null } = draft.peek();
    if (submitter?.getAttribute("value") === "new") return asNewChallenge();
    if (isSame) return api<ChallengeInfo>(path, { title, author });
    return api<ChallengeInfo>(`${path}/revisions`, { text: sentText.peek(), note, revision });
  }

  return (
    <Form class="stack" onSubmit={({ submitter }) => publishBy(() => send(submitter))}>
      <p>
        {isSame
          ? t("This chart is published as it stands. You can still change its title and author.")
          : t(
              "This draft has been published before. A correction keeps the link, and earlier times stay with the chart on which they were made.",
            )}
      </p>
      {isOvertaken && (
        <p class="notice">
          {t("The challenge has been corrected elsewhere since. This would replace that correction.")}
        </p>
      )}
      <Credits />
      {!isSame && (
        <>
          <TextField
            label={t("What changed? Solvers read this before they start.")}
            maxLength={LONGEST_NOTE}
            value={note}
            onChange={setNote}
          />
          <AnswersWarning />
        </>
      )}
      <Button type="submit" look="primary">
        {isSame ? t("Save and go to its page") : t("Correct it at the same link")}
      </Button>
      {!isSame && (
        <Button type="submit" value="new">
          {t("Publish it as a new challenge")}
        </Button>
      )}
    </Form>
  );
}
