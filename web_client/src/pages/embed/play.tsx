import { useLayoutEffect, useRef } from "preact/hooks";
import type { Landing } from "wire";
import { t } from "../../lib/messages";
import { BoardElement, useBoard } from "../../parts/board/board";
import { useLanding } from "../../parts/board/overlays";
import { Button } from "../../parts/controls/button";
import { EditorView } from "../../parts/editor/editor";
import { BoardPlace, PlayArea, Verdict } from "../../parts/editor/play_area";
import type { Game } from "./game";

export function Play({ game }: { game: Game }) {
  const [solved, refusal] = [game.solved.value, game.refusal.value];
  if (solved) return <Solved game={game} landing={solved.landing} />;
  const prompt = refusal && (
    <Verdict tone="bad">
      <span role="alert">{refusal.message}</span>
      {refusal.code === "bad-version" ? (
        <Button onClick={() => location.reload()}>{t("Reload")}</Button>
      ) : (
        !game.editor.undecided.length && <Button onClick={() => game.judge()}>{t("Try again")}</Button>
      )}
    </Verdict>
  );
  return (
    <PlayArea>
      <EditorView editor={game.editor} prompt={prompt} />
    </PlayArea>
  );
}

function Solved({ game, landing }: { game: Game; landing: Landing | null }) {
  const view = useBoard(game.chart.drawing, game.board.marks);
  const heading = useRef<HTMLHeadingElement>(null);
  useLanding(view, landing);
  useLayoutEffect(() => {
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <PlayArea>
      <BoardPlace>
        <BoardElement view={view} />
      </BoardPlace>
      <div id="solved" class="embed-solved">
        <h2 ref={heading} tabIndex={-1}>
          {t("Solved!")}
        </h2>
        <Button guarded onClick={() => game.playAgain()}>
          {t("Play again")}
        </Button>
        <Button look="primary" guarded href="/solo" target="_blank">
          {t("More puzzles")}
        </Button>
      </div>
    </PlayArea>
  );
}
