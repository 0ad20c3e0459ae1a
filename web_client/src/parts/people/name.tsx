import "./people.css";
import { lazy } from "../../lib/lazy";
import { openOnArrival } from "../dialog/open_dialogs";
import { tintOf } from "./looks";

/** Whom a name belongs to, and what beside it can be reported. */
export interface Subject {
  player: string;
  /** Each `run` is `CODE/ROUND`. */
  results?: { label: string; run: string }[];
  line?: { id: number; text: string };
  comment?: { challenge: string; text: string };
  isOwn?: boolean;
  /** For a host, who can delete the line, or a maker, who can delete the comment. */
  deleteLine?: () => void;
}

const conduct = lazy(() => import("./conduct"));

/** Isolated, so that a right-to-left name does not reorder its text. With a subject, it offers to mute or report. */
export function Name({ name, subject }: { name: string; subject?: Subject | false }) {
  // Teams and computers have ids of other shapes.
  if (!subject || !/^[a-z2-7]{16}$/.test(subject.player)) return <bdi class="name">{name}</bdi>;
  const open = async (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    await openOnArrival(conduct.need(), ({ Conduct }, close) => (
      <Conduct name={name} subject={subject} onClose={close} />
    ));
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button element would not wrap with its line
    <span
      dir="auto"
      class="name"
      role="button"
      tabIndex={0}
      onClick={open}
      onKeyDown={(event) => ["Enter", " "].includes(event.key) && open(event)}
    >
      {name}
    </span>
  );
}

export function Pebble({ player }: { player: string }) {
  return <span class="pebble" style={tintOf(player)} />;
}
