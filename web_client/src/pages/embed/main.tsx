import "./embed.css";
import type { EmbeddedChart } from "wire";
import { watchKeyboard } from "../../input/devices/keyboard";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Button } from "../../parts/controls/button";
import { showPage } from "../../parts/shell/show_page";
import { Head, SiteLink, showRules } from "./frame";
import { Game } from "./game";
import { Play } from "./play";

const { chart, code, message } = site.page as { chart?: EmbeddedChart; code?: string; message?: string };
const game = chart && new Game(chart);

function Embed() {
  if (!game)
    return (
      <main id="embed" class="closed">
        <h1>{t("No chart to play")}</h1>
        <p>{message}</p>
        {code !== "not-found" && <Button onClick={() => location.reload()}>{t("Try again")}</Button>}
        <SiteLink />
      </main>
    );
  return (
    <main id="embed">
      <Head billing={game.chart.billing} />
      <Play game={game} />
    </main>
  );
}

const theme = new URLSearchParams(location.search).get("theme");
if (theme) document.documentElement.dataset.theme = theme;
if (game)
  watchKeyboard((intent) => {
    if (intent.type !== "rules") return !game.solved.value && game.editor.handle(intent);
    showRules(game.chart.billing);
    return true;
  });
showPage(Embed, { isBare: true });
