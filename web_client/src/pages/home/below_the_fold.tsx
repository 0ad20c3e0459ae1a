import { useEffect, useRef, useState } from "preact/hooks";
import type { TournamentLists } from "wire";
import { rich, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { useLoad } from "../../net/load";
import { Mosaic } from "../../parts/chart/mosaic";
import { OwnChartCard } from "../../parts/chart/own_chart";
import { TournamentList } from "../../parts/tournament/list";

export function BelowTheFold() {
  return (
    <>
      <section class="stack">
        <div class="row spread">
          <h2>{t("Nine puzzles, nine tilings")}</h2>
          <div class="row">
            <a href="/solo">{t("Puzzles")}</a>
            <a href="/learn">{t("How to play")}</a>
          </div>
        </div>
        <p class="muted">
          {t(
            "The main one is Sto-stone: shade one stone in every room, so that when they all drop they fill the bottom half exactly.",
          )}
        </p>
        <Tilings />
      </section>
      <div class="columns">
        <Tournaments />
        <OwnChartCard first="race" />
      </div>
    </>
  );
}

function Tilings() {
  const list = useRef<HTMLUListElement>(null);
  const [isSeen, setSeen] = useState(false);
  // A browser's own lazy loading reaches far down the page, and a race does not need the pictures.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (all) => all.some((one) => one.isIntersecting) && setSeen(true),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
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
  );
}

function Tournaments() {
  const lists = useLoad<TournamentLists>("/tournaments", { everyMs: 30_000 });
  return (
    <div class="column">
      <TournamentList title={t("Tournaments")} tournaments={lists.value?.public ?? []} />
      <p class="card">
        {rich(
          "Running a club evening or a weekend contest? <a>Make a tournament</a>, with one link and one table for everyone.",
          { a: (words) => <a href="/tournaments">{words}</a> },
        )}
      </p>
    </div>
  );
}
