import type { RatingTable } from "wire";
import { t } from "../../lib/messages";
import { Ranking, withOwnRow } from "../../parts/ranking/ranking";
import { whyUnlisted } from "../../parts/ranking/unlisted";

export function Ratings({ table }: { table: RatingTable }) {
  const { players, top, you, races_until_listed: left, left_out: leftOut } = table;
  const rows = withOwnRow(top, you).map((row) => ({
    ...row,
    place: row.rank,
    score: String(row.rating),
    extra: (
      <span class="muted time">
        {t("{races, plural, one {# race} other {# races}}", { races: row.races })}
      </span>
    ),
  }));
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("Ratings")}</h2>
        <span class="muted">
          {players > 0 && t("{players, plural, one {# player} other {# players}}", { players })}
        </span>
      </div>
      <Ranking
        label={t("Ratings")}
        rows={rows}
        total={players}
        you={you?.player}
        leftOut={leftOut}
        empty={t("Nobody is listed yet.")}
      />
      {Boolean(left) && <p id="unlisted">{whyUnlisted(left)}</p>}
      <p class="muted">
        {t(
          "Everyone starts at 1500, and is listed after five rated races against experienced players. Beating a newcomer gains little or nothing. A host can make a room's race rated.",
        )}
      </p>
    </section>
  );
}
