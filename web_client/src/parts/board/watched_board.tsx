import { useMemo } from "preact/hooks";
import type { BoardView, Drawing } from "wire";
import { FollowingBoard } from "../../board/following_board";
import { BoardElement } from "./board";

interface Watched {
  drawing: Drawing;
  seen: BoardView | undefined;
  /** The last drop then plays even if it came before this board was shown, and stays. */
  solved?: boolean;
  /** Shows a solved board as it was before that drop. */
  isLifted?: boolean;
}

/** Someone else's board. Give it their id as its `key`, or the next player's old drops would play. */
export function WatchedBoard({ class: name, ...watched }: Watched & { class?: string }) {
  return <BoardElement view={useWatchedBoard(watched)} class={name} />;
}

/** As `useBoard`. */
export function useWatchedBoard({ drawing, seen, solved, isLifted }: Watched) {
  const view = useMemo(() => new FollowingBoard(drawing), [drawing]);
  if (seen) view.follow(seen, solved, isLifted);
  return view;
}
