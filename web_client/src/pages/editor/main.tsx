import "./editor.css";
import { signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { prefersStillness } from "../../lib/motion";
import { toastError } from "../../lib/notices";
import type { Refusal } from "../../net/api";
import { useDropZone } from "../../parts/chart/drop_zone";
import { Button } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { handle } from "./canvas/actions";
import { Canvas } from "./canvas/canvas";
import { DetailsCard } from "./details_card";
import { openNewDialog } from "./drafts/drafts_dialog";
import { keepDrafts } from "./drafts/keeping";
import { openAddress, openFiles, openLatest, openText } from "./drafts/opening";
import { savedDrafts } from "./drafts/store";
import { fetchEasels } from "./easel_wanted";
import { FeedbackPanel } from "./feedback/panel";
import { VerdictLine } from "./feedback/verdict_line";
import { Head, Heading } from "./head";
import { KeysHelp } from "./keys_help";
import { addShapeTool } from "./outline/shape_tool";
import { SharingCard } from "./sharing/sharing_card";
import { draft, draftId } from "./state";
import { Toolbox } from "./tools/toolbox";

/** Why the chart that the address names did not open. */
const refusal = signal<Refusal | undefined>(undefined);

/** On a phone they are out of sight, below the tools. */
function showCards() {
  document.querySelector(".beside")?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
}

function Editor() {
  return (
    <main {...useDropZone(openFiles)} class="chart-editor">
      <div class="workbench">
        <Head />
        <Canvas />
        <div class="verdict-place">
          <VerdictLine />
          <Button look="quiet" onClick={showCards}>
            <Icon path="m6 9 6 6 6-6" />
            {t("More")}
          </Button>
        </div>
        <Toolbox />
      </div>
      <div class="beside">
        <section class="card" aria-label={t("Feedback")}>
          <FeedbackPanel />
        </section>
        <DetailsCard />
        <SharingCard />
        <KeysHelp />
      </div>
    </main>
  );
}

function Page() {
  if (!refusal.value) return draftId.value ? <Editor /> : null;
  return (
    <Problem refusal={refusal.value}>
      <Button href="/editor">{t("Go to the editor")}</Button>
    </Problem>
  );
}

function onPaste({ target, clipboardData }: ClipboardEvent) {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea, dialog"))) return;
  const text = clipboardData.getData("text/plain");
  if (clipboardData.files.length) openFiles([...clipboardData.files]);
  else if (text) openText(text).catch(toastError);
}

addShapeTool();

showPage(Page, {
  genre: () => draft.value.genre,
  hasBoard: true,
  handle: (intent) => !!draftId.peek() && handle(intent),
  BarCentre: () => (draftId.value ? <Heading /> : null),
});

const isFirstVisit = !location.search && !location.hash && !savedDrafts().length;

openAddress().then((failure) => {
  refusal.value = failure;
  if (failure) return;
  if (isFirstVisit) openNewDialog();
  if (!draftId.peek()) openLatest();
  fetchEasels();
  keepDrafts();
  addEventListener("paste", onPaste);
  // A link to a chart differs from this page's address only after its #, and so loads no new page.
  addEventListener("hashchange", async () => {
    const failure = await openAddress();
    if (failure) toastError(failure);
  });
});
