import "./learn.css";
import type { Lesson, Techniques } from "wire";
import { rich, t } from "../../lib/messages";
import { genreOf, site } from "../../lib/site";
import { catalogue } from "../../net/catalogue";
import { load } from "../../net/load";
import { Gallery } from "../../parts/board/figure";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { FirstChart } from "./first_chart";
import { GenreLinks } from "./genre_links";
import { TechniqueList } from "./techniques";
import { Walkthrough } from "./walkthrough";

const genre = genreOf(new URLSearchParams(location.search).get("genre") ?? "") ?? site.genres[0];
const lesson = load<Lesson>(`/lesson?genre=${genre.id}`);
const techniques = load<Techniques>(`/techniques?genre=${genre.id}`);
const offered = catalogue();

function Learn({ rules, credit, example, figures, solved, steps }: Lesson) {
  return (
    <main class="page learn">
      <PageHead part="learn" title={t("How to play {genre}", { genre: genre.name })} />
      <GenreLinks current={genre.id} />
      <ol class="rule-list">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      {genre === site.genres[0] && (
        <p>
          {rich("Or learn by doing, in <a>a guided first minute</a>.", {
            a: (words) => <a href="/first-minute">{words}</a>,
          })}
        </p>
      )}
      <nav class="row" aria-label={t("Further down")}>
        {solved && <a href="#lesson">{t("A worked solve")}</a>}
        <a href="#techniques">{t("The techniques")}</a>
      </nav>
      {/* Sto-stone's figures begin with a solved chart of their own. */}
      {!example.landing && <Gallery pictures={[example]} />}
      <Gallery pictures={figures} />
      {solved && <Walkthrough solved={solved} steps={steps} />}
      <Loaded from={offered}>
        {({ charts }) => {
          const first = charts.find((chart) => chart.genre === genre.id);
          return first && <FirstChart id={first.id} />;
        }}
      </Loaded>
      <Loaded from={techniques}>{(listed) => <TechniqueList {...listed} />}</Loaded>
      <p class="muted">{credit}</p>
    </main>
  );
}

showPage(
  () => (
    <Loaded from={lesson} isPage>
      {(shown) => <Learn {...shown} />}
    </Loaded>
  ),
  { genre: () => genre.id },
);
