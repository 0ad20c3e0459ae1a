import { signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { goOnce } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { PageHead } from "../../parts/shell/page_head";
import { showPage } from "../../parts/shell/show_page";

const error = signal("");

async function enter() {
  // Someone who is in already may open the used link again.
  await api("/enter-console", { token: location.hash.slice(1) }).catch((refusal) =>
    api("/admin/sessions").catch(() => Promise.reject(refusal)),
  );
  history.replaceState(null, "", "/admin");
  return "/admin";
}

function showRefusal({ message }: Error) {
  error.value = message;
}

showPage(() => (
  <main class="narrow card stack">
    <PageHead part="learn" title={t("The console")} />
    <p>{t("This link lets one browser in, once. Whoever uses that browser can then run this site.")}</p>
    {error.value && (
      <p class="error" role="alert">
        {error.value}
      </p>
    )}
    {/* It takes a press, so that a mail program which opens links does not use this one up. */}
    <Button look="primary" onClick={() => goOnce(enter, showRefusal)}>
      {t("Open the console here")}
    </Button>
  </main>
));
