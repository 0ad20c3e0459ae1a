// What stands round the board: its credits, its rules, and the way to the site.

import type { Billing, Lesson } from "wire";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { useLoad } from "../../net/load";
import { billingText, creditText } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { Dialog, openDialog } from "../../parts/dialog/dialog";
import { Rules } from "../../parts/rules/rules_dialog";
import { Loaded } from "../../parts/shell/problem";

export function Head({ billing }: { billing: Billing }) {
  const [credit, facts] = [creditText(billing), billingText(billing)];
  return (
    <header class="embed-head">
      <div class="credits" title={credit}>
        <h1>{credit || facts}</h1>
        {credit && <p class="muted">{facts}</p>}
      </div>
      <Button look="quiet" onClick={() => showRules(billing)}>
        {t("Rules")}
      </Button>
      <SiteLink />
    </header>
  );
}

export function SiteLink() {
  return (
    <a class="site-link" href="/" target="_blank" rel="noopener" title={site.site_name}>
      <img src={site.logo} alt="" width="26" height="26" />
      <span dir="auto">{site.site_name}</span>
    </a>
  );
}

export function showRules({ genre }: Billing) {
  openDialog((close) => <GenreRules genre={genre} onClose={() => close()} />);
}

/** The site's own dialog also tells of hints, trials and pauses, which a frame does not have. */
function GenreRules({ genre, onClose }: { genre: string; onClose: () => void }) {
  const lesson = useLoad<Lesson>(`/lesson?genre=${genre}`);
  const title = lesson.value ? t("{genre} rules", { genre: lesson.value.name }) : t("Rules");
  return (
    <Dialog id="rules" title={title} onClose={onClose}>
      <Loaded from={lesson}>
        {(shown) => (
          <>
            <Rules {...shown} />
            <p class="muted">{shown.credit}</p>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
