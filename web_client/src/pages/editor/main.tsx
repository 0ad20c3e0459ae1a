import { effect } from "@preact/signals";
import { toastError } from "../../lib/notices";
import { BoardElement, useBoard } from "../../parts/board/board";
import { showPage } from "../../parts/shell/show_page";
import { readEasel } from "./easels";
import type { Picture } from "./picture";
import { draft, layers, picture } from "./state";

effect(() => void readEasel(draft.value).catch(toastError));

function Canvas({ shown }: { shown: Picture }) {
  const view = useBoard(shown.drawing);
  return (
    <>
      <BoardElement view={view} />
      {layers.value.map((Layer, index) => (
        <Layer key={index} view={view} picture={shown} />
      ))}
    </>
  );
}

showPage(
  () => (
    <main class="chart-editor">
      {picture.value && <Canvas shown={picture.value} />}
      {/* Under the board, 2.75rem high: <VerdictLine /> of feedback/verdict_line.tsx */}
      {/* A card beside the board, or below the tools on a phone: <FeedbackPanel /> of feedback/panel.tsx */}
      {/* In the card with the title and the symmetry: <SizeChooser /> of outline/size_chooser.tsx */}
    </main>
  ),
  { genre: () => draft.value.genre },
);
