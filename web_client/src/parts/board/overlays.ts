// What a component can have drawn over its board, for as long as it is shown.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Landing } from "wire";
import type { SvgBoard } from "../../board/board";
import { drop } from "../../board/fall";
import type { Scene } from "../../board/scenes";
import { StepView } from "../../board/step_view";

const stepViews = new WeakMap<SvgBoard, StepView>();

/** One component at a time may show a scene on a board. */
export function useScene(view: SvgBoard, scene: Scene | null) {
  const stepView = useMemo(() => stepViews.get(view) ?? new StepView(view), [view]);
  stepViews.set(view, stepView);
  useLayoutEffect(() => () => stepView.show(null), [stepView]);
  // At every render, since a scene depends on the marks under it.
  useLayoutEffect(() => stepView.show(scene));
}

/** The stones fall when a landing comes, and are lifted when it goes. */
export function useLanding(view: SvgBoard, landing: Landing | null) {
  useLayoutEffect(() => {
    if (!landing) return;
    drop(view, landing);
    return () => view.lift();
  }, [view, landing]);
}
