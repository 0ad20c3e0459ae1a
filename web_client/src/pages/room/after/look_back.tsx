import { lazy } from "../../../lib/lazy";
import { t } from "../../../lib/messages";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { ifStillWanted } from "../../../parts/dialog/dialog";
import { boardsOf, hasHeatMap } from "../../../parts/replay/boards";

const highlight = lazy(() => import("../../../parts/highlight/highlight_dialog"));

/** The ways to a finished race's highlight and, for its host, its heat map. */
export function LookBack({ race: { room, hosting } }: { race: Model }) {
  const { code, round, results, options } = room;
  return (
    <>
      {boardsOf(results, options.teams).all > 1 && (
        <Button onClick={async () => (await ifStillWanted(highlight.need()))?.openHighlight({ code, round })}>
          <Icon path="M7 4.5v15l12-7.5z" />
          {t("Highlight")}
        </Button>
      )}
      {hosting && hasHeatMap(results, options.teams) && (
        <Button look="link" href={`/r/${code}/${round}#heat`} target="_blank">
          {t("Heat map")}
        </Button>
      )}
    </>
  );
}
