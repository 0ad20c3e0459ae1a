import { t } from "../../lib/messages";
import { genreOf } from "../../lib/site";
import { Button, type ButtonProps } from "../../parts/controls/button";
import { Icon } from "../../parts/controls/icon";
import { handle, surface } from "./canvas/actions";
import { openDraftsDialog, openNewDialog } from "./drafts/drafts_dialog";
import { openPublishDialog } from "./sharing/publish";
import { draft, history, redo, undo } from "./state";
import { keepFocus } from "./tools/number_pad";

function Action({ icon, label, ...rest }: { icon: string; label: string } & ButtonProps) {
  return (
    <Button look="quiet" title={label} {...rest}>
      <Icon path={icon} />
      <span>{label}</span>
    </Button>
  );
}

/** In the middle of the site's bar. */
export function Heading() {
  const { title, genre } = draft.value;
  return (
    <h1 class="draft-name name" dir="auto">
      {title ?? genreOf(genre)?.name}
    </h1>
  );
}

export function Head() {
  const { past, future } = history.value;
  const isZoomed = !!surface.value?.hiddenWays.value.length;
  return (
    <div class="editor-head">
      <Action icon="M12 5v14M5 12h14" label={t("New")} onClick={openNewDialog} />
      <Action icon="M3 6h6l2 2h10v11H3z" label={t("Drafts")} onClick={openDraftsDialog} />
      <div>
        <Action
          icon="m9 5-5 5 5 5m-5-5h10a5 5 0 0 1 0 10h-2"
          label={t("Undo")}
          aria-disabled={!past.length}
          onMouseDown={keepFocus}
          onClick={undo}
        />
        <Action
          icon="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h2"
          label={t("Redo")}
          aria-disabled={!future.length}
          onMouseDown={keepFocus}
          onClick={redo}
        />
        <Action
          icon={`M4 10.500a6.500 6.500 0 1 0 13 0 6.500 6.500 0 0 0-13 0M15.500 15.500 21 21M8 10.500h5${isZoomed ? "" : "M10.500 8v5"}`}
          label={t("Zoom")}
          aria-pressed={isZoomed}
          onMouseDown={keepFocus}
          onClick={() => handle({ type: "toggle-zoom" })}
        />
      </div>
      <Button look="primary" onClick={openPublishDialog}>
        {t("Publish")}
      </Button>
    </div>
  );
}
