import "./friends.css";
import { aroundText, nowIn, roomText } from "./around";

/** One line on a group's room, or else on its members who have the site open. */
export function WhoIsHere({ group, otherwise }: { group: string; otherwise: string }) {
  const now = nowIn(group);
  const text = now && (roomText(now) || aroundText(now));
  return text ? <p class="here">{text}</p> : <p class="muted nobody-here">{now && otherwise}</p>;
}
