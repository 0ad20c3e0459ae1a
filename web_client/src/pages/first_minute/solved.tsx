import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "wire";
import { drop } from "../../board/fall";
import { t } from "../../lib/messages";
import { announce } from "../../lib/notices";
import { playSound } from "../../lib/sound";
import { prefs } from "../../lib/storage";
import { readCatalogue } from "../../net/catalogue";
import { enterRace } from "../../net/navigate";
import { BoardElement, useBoard } from "../../parts/board/board";
import { Button } from "../../parts/controls/button";
import { BoardPlace, PlayArea } from "../../parts/editor/play_area";
import { enterSolo } from "../../parts/rules/first_attempt";

/** The last drop, and the ways on. */
export function Solved({ picture: { drawing, marks, landing } }: { picture: Picture }) {
  const view = useBoard(drawing, marks);
  const heading = useRef<HTMLHeadingElement>(null);
  const words = t(
    "Every room has its stone, and together they fill the bottom half. Those are all the rules.",
  );
  useLayoutEffect(() => {
    prefs.save({ guided: true });
    if (landing) playSound("drop", drop(view, landing));
    announce(words);
    heading.current?.focus();
  }, []);
  return (
    <>
      <section class="card guide stack">
        <h1 ref={heading} tabIndex={-1}>
          {t("Solved!")}
        </h1>
        <p>{words}</p>
        {prefs.load().fillsRest && (
          <p class="muted">
            {t("Only the stones need marking: once they are right, the rest fills itself.")}
          </p>
        )}
        <Button look="primary" large guarded onClick={playFirstChart}>
          {t("Play your first chart")}
        </Button>
        <div class="row">
          <Button class="grow" onClick={() => enterRace({})}>
            {t("Race a friend")}
          </Button>
          <Button class="grow" href="/learn">
            {t("Learn more")}
          </Button>
        </div>
      </section>
      <PlayArea>
        <BoardPlace>
          <BoardElement view={view} />
        </BoardPlace>
      </PlayArea>
    </>
  );
}

async function playFirstChart() {
  const { charts } = await readCatalogue();
  await enterSolo({ source: "collection", id: charts[0].id });
}
