// The group's regular meeting, in the viewer's own time.

import "./meeting.css";
import type { GroupMeeting, Meeting } from "wire";
import { datedText } from "../../lib/dates";
import { ruleText, shiftText, soonText } from "./meeting_words";

export function NextMeeting({ meeting, upcoming, now }: GroupMeeting & { meeting: Meeting }) {
  const [next] = upcoming;
  return (
    <>
      <p class="meeting-next">
        <time dateTime={new Date(next.starts_at).toISOString()}>{datedText(next.starts_at, now)}</time>
        <span class={next.starts_at <= now ? "tag on-now" : "tag"}>{soonText(next, now)}</span>
      </p>
      <p class="muted">{ruleText(meeting, upcoming)}</p>
      <p class="notice meeting-shift">{shiftText(upcoming, now)}</p>
    </>
  );
}
