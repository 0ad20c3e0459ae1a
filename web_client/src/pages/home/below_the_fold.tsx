import { useEffect, useRef, useState } from "preact/hooks";
import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Mosaic } from "../../parts/chart/mosaic";

const forOrganisers = lazy(() => import("./for_organisers"));

/** A race needs none of this, so its pictures and its last cards are fetched only once the tilings come into view. */
export function BelowTheFold() {
  const list = useRef<HTMLUListElement>(null);
  const [isSeen, setSeen] = useState(false);
  // A browser's own lazy loading reaches too far down the page.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (all) => all.some((one) => one.isIntersecting) && setSeen(true),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const ForOrganisers = isSeen && forOrganisers.value?.ForOrganisers;
  return (
    <>
      <section class="stack">
        <div class="row spread">
          <h2>{t("Nine puzzles, nine tilings")}</h2>
          <div class="row">
            <a href="/solo">{t("Puzzles")}</a>
            <a href="/learn">{t("How to play")}</a>
            <a href="/editor">{t("Make a chart")}</a>
          </div>
        </div>
        <p class="muted">
          {t(
            "The main one is Sto-stone: shade one stone in every room, so that when they all drop they fill the bottom half exactly.",
          )}
        </p>
        <ul ref={list} id="tilings" class="tilings">
          {site.genres.map(({ id, name }) => (
            <li key={id}>
              <a href={`/learn?genre=${id}`}>
                <span>{isSeen && <Mosaic id={id} />}</span>
                {name}
              </a>
            </li>
          ))}
        </ul>
      </section>
      <div class="columns">{ForOrganisers && <ForOrganisers />}</div>
    </>
  );
}
