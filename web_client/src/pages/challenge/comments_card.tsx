import { useLayoutEffect, useRef } from "preact/hooks";
import type { CommentList, ListedComment, Publication } from "wire";
import { momentText } from "../../lib/dates";
import { dotted, LANGUAGE, t } from "../../lib/messages";
import { toastError } from "../../lib/notices";
import { mutes } from "../../lib/storage";
import { api } from "../../net/api";
import { CommentForm } from "../../parts/comments/comment_form";
import { Star, Stars } from "../../parts/comments/stars";
import { Name } from "../../parts/people/name";
import { Loaded } from "../../parts/shell/problem";
import { usePages } from "./paging";

/** For finishers and the maker. */
export function CommentsCard({ published }: { published: Publication }) {
  const { id, yours: isMaker } = published;
  const { list, turner, showFirst } = usePages<CommentList>(`/challenges/${id}/comments`, [`comments:${id}`]);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (location.hash === "#comments") card.current?.scrollIntoView();
  }, [Boolean(list.value)]);
  const strike = (player: string) =>
    api(`/challenges/${id}/comments/delete`, { player }).then(list.refresh, toastError);
  return (
    <section ref={card} id="comments" class="card stack">
      <h2>{t("Ratings and comments")}</h2>
      <Loaded from={list}>
        {({ count, comments, stars, yours }) => (
          <>
            <Average counts={stars} />
            {!isMaker && <CommentForm challenge={id} yours={yours} onChange={showFirst} />}
            {!count && isMaker && <p class="muted">{t("Those who finish it can leave one.")}</p>}
            {count > 0 && (
              <ol class="entries" aria-label={t("Comments")}>
                {comments.map((row) => (
                  <Entry key={row.player} row={row} published={published} strike={strike} />
                ))}
              </ol>
            )}
            {turner}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Average({ counts }: { counts: number[] }) {
  const ratings = counts.reduce((sum, count) => sum + count, 0);
  if (!ratings) return null;
  const mean = counts.reduce((sum, count, index) => sum + count * (index + 1), 0) / ratings;
  return (
    <p class="average">
      <strong>{mean.toLocaleString(LANGUAGE, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</strong>
      <Star isLit />
      <span class="muted">
        {t("out of 5, from {ratings, plural, one {# rating} other {# ratings}}", { ratings })}
      </span>
    </p>
  );
}

interface EntryProps {
  row: ListedComment;
  published: Publication;
  strike: (player: string) => void;
}

function Entry({ row: { player, name, is_yours: isYours, comment }, published, strike }: EntryProps) {
  const { stars, text, at, revision } = comment;
  const isMuted = mutes.load().players.includes(player);
  const subject = {
    player,
    comment: text ? { challenge: published.id, text } : undefined,
    deleteLine: text && published.yours ? () => strike(player) : undefined,
  };
  return (
    <li>
      <p class="entrant">
        <Name name={name} subject={!isYours && subject} />
        {isYours && <span class="tag">{t("you")}</span>}
        {stars && <Stars stars={stars} />}
      </p>
      {text && (isMuted ? <p class="muted">{t("You have muted them.")}</p> : <p dir="auto">{text}</p>)}
      <p class="muted">
        {dotted(
          momentText(at, Date.now()),
          published.revisions.length > 1 && t("Revision {number}", { number: revision }),
        )}
      </p>
    </li>
  );
}
