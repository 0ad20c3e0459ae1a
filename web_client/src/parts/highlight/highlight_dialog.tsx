// A room's way to the highlight. It is a chunk of its own.

import type { FinishedRound } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Dialog, openDialog } from "../dialog/dialog";
import { Loaded } from "../shell/problem";
import { Highlight } from "./highlight";

export function openHighlight({ code, round }: { code: string; round: number }) {
  openDialog((close) => <HighlightDialog path={`/rooms/${code}/${round}/replay`} onClose={() => close()} />);
}

function HighlightDialog({ path, onClose }: { path: string; onClose: () => void }) {
  const round = useLoad<FinishedRound>(path);
  return (
    <Dialog class="tv-dialog" title={t("Highlight")} onClose={onClose}>
      <Loaded from={round}>
        {(finished) => (
          <Highlight
            finished={finished}
            startsItself
            otherwise={
              finished.replay ? t("There is nothing to show of this race.") : t("The replay has expired.")
            }
          />
        )}
      </Loaded>
    </Dialog>
  );
}
