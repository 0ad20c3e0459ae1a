import "./results.css";
import type { Pace, RoomView } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { paceDetail, paceVerdict } from "./pace_words";

/** Says whether the viewer's own time was good. */
export function PaceLine({ code, round }: Pick<RoomView, "code" | "round">) {
  const { value: pace, refusal } = useLoad<Pace>(`/rooms/${code}/${round}/pace`);
  const verdict = pace && paceVerdict(pace);
  return (
    <p class="pace" role="status" data-verdict={pace?.verdict}>
      {verdict && <strong>{verdict} </strong>}
      <span class="muted">
        {pace ? paceDetail(pace) : refusal && t("Your time cannot be compared just now.")}
      </span>
    </p>
  );
}

/** Keeps the line's place until a solve is known to count. */
export function PaceToCome() {
  return <p class="pace" />;
}
