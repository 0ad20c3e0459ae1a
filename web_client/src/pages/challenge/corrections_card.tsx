import type { ListedRevision, Publication } from "wire";
import { dateAndTime } from "../../lib/dates";
import { t } from "../../lib/messages";
import { correctionText } from "./corrections";

const SHOWN = 2;

/** The latest first. Each has its maker's note, and the server's own account. */
export function CorrectionsCard({ published: { revisions } }: { published: Publication }) {
  const corrections = revisions.slice(1).reverse();
  if (!corrections.length) return null;
  const list = (some: ListedRevision[]) => (
    <ol class="entries">
      {some.map((revision) => (
        <li key={revision.number}>
          <p class="row spread">
            <strong>{t("Revision {number}", { number: revision.number })}</strong>
            <span class="muted">{dateAndTime(revision.at)}</span>
          </p>
          {revision.note && <blockquote dir="auto">{revision.note}</blockquote>}
          <p class="muted">{correctionText(revision, revisions[revision.number - 2].chart)}</p>
        </li>
      ))}
    </ol>
  );
  return (
    <section id="corrections" class="card stack">
      <h2>{t("Corrections")}</h2>
      {list(corrections.slice(0, SHOWN))}
      {corrections.length > SHOWN && (
        <details>
          <summary>{t("Earlier corrections")}</summary>
          {list(corrections.slice(SHOWN))}
        </details>
      )}
    </section>
  );
}
