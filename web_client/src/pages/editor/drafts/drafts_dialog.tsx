import "./drafts.css";
import { useEffect, useState } from "preact/hooks";
import { momentText } from "../../../lib/dates";
import { isolated } from "../../../lib/format";
import { dotted, t } from "../../../lib/messages";
import { genreOf, site } from "../../../lib/site";
import { Board } from "../../../parts/board/board";
import { Importer } from "../../../parts/chart/importer";
import { Mosaic } from "../../../parts/chart/mosaic";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { confirmed, Dialog, openDialog } from "../../../parts/dialog/dialog";
import type { ChartFile } from "../chart";
import { readEasel } from "../easels";
import { type Picture, pictureOf } from "../picture";
import { draftId } from "../state";
import { openDraft } from "./keeping";
import { beginNew, openLatest, openText } from "./opening";
import { removeDraft, type SavedDraft, savedDrafts } from "./store";

/** Later ones get their genre's picture, since each board is a request. */
const BOARDS_DRAWN = 8;

export function openNewDialog() {
  return openDialog((close) => (
    <Dialog id="new-chart" title={t("New chart")} onClose={() => close()}>
      <div class="genres">
        {site.genres.map(({ id, name }) => (
          <Button
            key={id}
            onClick={() => {
              beginNew(id);
              close();
            }}
          >
            <Mosaic id={id} />
            {name}
          </Button>
        ))}
      </div>
      <Importer
        hasCredits={false}
        uses={[[t("Open it"), ({ text }) => openText(text).then(() => close())]]}
      />
    </Dialog>
  ));
}

export function openDraftsDialog() {
  return openDialog((close) => <DraftsDialog onClose={() => close()} />);
}

function DraftsDialog({ onClose }: { onClose: () => void }) {
  const drafts = savedDrafts();
  return (
    <Dialog id="drafts" title={t("Drafts")} onClose={onClose}>
      <p class="muted">
        {drafts.length ? t("They are kept in this browser only.") : t("Whatever you draw is kept here.")}
      </p>
      <ul>
        {drafts.map((saved, index) => (
          <DraftRow key={saved.id} saved={saved} isDrawn={index < BOARDS_DRAWN} onOpened={onClose} />
        ))}
      </ul>
    </Dialog>
  );
}

interface RowProps {
  saved: SavedDraft & { id: string };
  isDrawn: boolean;
  onOpened: () => void;
}

function DraftRow({ saved, isDrawn, onOpened }: RowProps) {
  const { id, chart, changedAt, publication } = saved;
  const genre = genreOf(chart.genre)?.name ?? chart.genre;
  const name = chart.title ?? genre;

  function open() {
    if (id !== draftId.peek()) openDraft(id, saved);
    onOpened();
  }

  async function remove() {
    const warning = publication
      ? t("The draft “{name}” goes for good. Its challenge stays.", { name: isolated(name) })
      : t("The draft “{name}” goes for good.", { name: isolated(name) });
    if (!(await confirmed(t("Delete the draft?"), warning, t("Delete")))) return;
    removeDraft(id);
    if (id === draftId.peek()) openLatest();
  }

  return (
    <li>
      <Button class="draft" aria-current={id === draftId.value || undefined} onClick={open}>
        <Thumbnail chart={chart} isDrawn={isDrawn} />
        <span>
          <bdi class="name">{name}</bdi>
          <span class="muted">
            {dotted(chart.title && genre, momentText(changedAt, Date.now()), publication && t("published"))}
          </span>
        </span>
      </Button>
      <Button look="quiet" aria-label={t("Delete “{name}”", { name })} onClick={remove}>
        <Icon path="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
      </Button>
    </li>
  );
}

function Thumbnail({ chart, isDrawn }: { chart: ChartFile; isDrawn: boolean }) {
  const [shown, setShown] = useState<Picture | null>(null);
  useEffect(() => {
    if (isDrawn)
      readEasel(chart).then(
        (easel) => setShown(pictureOf(easel, chart)),
        () => setShown(null),
      );
  }, [JSON.stringify(chart), isDrawn]);
  return (
    <span class="thumbnail" aria-hidden="true">
      {shown ? <Board drawing={shown.drawing} /> : <Mosaic id={chart.genre} />}
    </span>
  );
}
