import type { CommentList } from "wire";
import { t } from "../../../lib/messages";
import { useLoad } from "../../../net/load";
import { CommentForm } from "../../../parts/comments/comment_form";

/** Asks a finisher what they thought of a published chart. */
export function Rate({ challenge }: { challenge: string }) {
  const { value, set } = useLoad<CommentList>(`/challenges/${challenge}/comments`, { isQuiet: true });
  if (!value) return null;
  const others = value.count - (value.yours ? 1 : 0);
  return (
    <div id="rate" class="stack" aria-live="off">
      <h3>{t("How was it?")}</h3>
      <CommentForm challenge={challenge} yours={value.yours} onChange={set} />
      {others > 0 && (
        <a href={`/challenge/${challenge}#comments`}>
          {t("{others, plural, one {See what # other thought} other {See what # others thought}}", {
            others,
          })}
        </a>
      )}
    </div>
  );
}
