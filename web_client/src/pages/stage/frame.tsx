// What stays above and below the slides.

import type { ComponentChildren } from "preact";
import { classes } from "../../lib/classes";
import { exactTime, isolated } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { ordinal } from "../../parts/race/ranking";
import { nameList } from "../../parts/race/teams";
import type { Finisher } from "./scene";
import { cheered, scene, slideName } from "./state";

const MOST_NAMES = 3;

export function Head() {
  const { title = site.site_name, subtitle = [], clock } = scene.value ?? {};
  return (
    <header class="stage-head">
      <img src={site.logo} alt="" />
      <div class="stage-titles">
        <h1 id="title" dir="auto">
          {title}
        </h1>
        <p id="subtitle">{subtitle.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="cheers" role="status">
        {cheered.value && <Cheer key={cheered.value[0].id} finishers={cheered.value} />}
      </div>
      {clock && (
        <p id="stage-clock" class={classes(clock.urgent && "urgent")}>
          <span>{clock.note}</span>{" "}
          <span id="clock-time" role="timer">
            {clock.time}
          </span>
        </p>
      )}
    </header>
  );
}

function Cheer({ finishers }: { finishers: Finisher[] }) {
  const [{ place, beats }, last] = [finishers[0], finishers[finishers.length - 1].place];
  const places = last === place ? ordinal(place) : `${ordinal(place)}–${ordinal(last)}`;
  return (
    <p id="flash" data-won={beats ? 1 : place}>
      <b>{beats ? t("{count, plural, one {Match} other {Matches}}", { count: finishers.length }) : places}</b>{" "}
      {cheerText(finishers)}
    </p>
  );
}

function cheerText(finishers: Finisher[]) {
  const [{ beats, time }] = finishers;
  const said = {
    names: nameList(finishers.slice(0, MOST_NAMES).map(({ name }) => name)),
    who: (names: ComponentChildren) => <bdi class="name">{names}</bdi>,
    time: exactTime(time),
    more: Math.max(0, finishers.length - MOST_NAMES),
  };
  if (finishers.length === 1)
    return beats
      ? rich("<who>{names}</who> beats {loser} in {time}", { ...said, loser: isolated(beats) })
      : rich("<who>{names}</who> finishes in {time}", said);
  return beats
    ? rich("<who>{names}</who> {more, plural, =0 {win} other {and # more win}}", said)
    : rich("<who>{names}</who> {more, plural, =0 {finish} other {and # more finish}}", said);
}

export function Foot() {
  const { announcement, boardsNote, url } = scene.value ?? {};
  return (
    <footer class="stage-foot">
      {announcement && (
        <p id="announcement" dir="auto">
          {announcement}
        </p>
      )}
      {boardsNote && <p id="boards-note">{boardsNote}</p>}
      {url && slideName.value !== "invite" && (
        <p id="way-in">
          {announcement
            ? t("Join with {code}", { code: site.page.code })
            : t("Join at {address}", { address: addressOf(url) })}
        </p>
      )}
    </footer>
  );
}

/** As it is typed. */
export function addressOf(url: string) {
  return url.replace(/^https:\/\//, "");
}
