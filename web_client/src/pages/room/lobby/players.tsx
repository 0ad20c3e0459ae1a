import { useLayoutEffect, useState } from "preact/hooks";
import type { Configure, Person } from "wire";
import { classes } from "../../../lib/classes";
import { listed, rich, sentences, t } from "../../../lib/messages";
import { choosesToShow, isShowing, type Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { Check } from "../../../parts/controls/form";
import { Name, Pebble } from "../../../parts/people/name";
import { later } from "../chunks";
import { QuietSwitch } from "../race/quiet_switch";
import { send, useRefusal } from "../state";
import { watchersOf, watchersText } from "../watchers";
import { extras } from "./extras_chunk";
import { readyButton } from "./join_form";
import { useSetting } from "./setting";

/** Who is here, who is ready, and the buttons that get a race going. */
export function Players({ model }: { model: Model }) {
  const { room, me, hosting } = model;
  const racers = room.people.filter(({ racing }) => racing);
  const canBeReady = me?.racing && !room.managed;
  const hasLineUp = room.options.teams !== "off" || racers.some((one) => one.bot || one.head_start_s);
  // With none in stock, a fresh chart takes some seconds.
  const [isStarting, setStarting] = useState(false);
  useRefusal("start", () => setStarting(false));
  useLayoutEffect(() => setStarting(false), [room]);
  return (
    <section id="players" class="card stack">
      <div class="row spread">
        <h2>
          {t("{count, plural, =0 {No racers yet} one {# racer} other {# racers}}", { count: racers.length })}
        </h2>
        <span class="muted">{room.spectators > 0 && t("{count} watching", { count: room.spectators })}</span>
      </div>
      {room.people.length > 0 && (
        <ul
          id="people"
          class="people"
          aria-label={t("Who is here")}
          tabIndex={room.people.length > 8 ? 0 : undefined}
        >
          {[...racers, ...room.people.filter(({ racing }) => !racing)].map((person) => (
            <PersonRow key={person.id} person={person} model={model} />
          ))}
        </ul>
      )}
      {hasLineUp && extras.value && <extras.value.LineUp model={model} />}
      {(canBeReady || hosting) && (
        <div class="row go">
          {canBeReady && (
            <Button
              ref={readyButton}
              large
              class="ready grow"
              aria-pressed={me.ready}
              onClick={() => send({ type: "ready", ready: !me.ready })}
            >
              {t("Ready")}
            </Button>
          )}
          {hosting && (
            <Button
              id="start"
              look="primary"
              large
              class="grow"
              guarded
              onClick={() => setStarting(send({ type: "start" }))}
            >
              {t("Start")}
            </Button>
          )}
        </div>
      )}
      <p class="muted">
        {isStarting ? t("Getting the chart. A large one can take a minute…") : hintText(model, racers)}
      </p>
      {me?.racing && <QuietSwitch />}
      {me?.racing && choosesToShow(model) && <ShowBoard model={model} />}
    </section>
  );
}

function hintText({ room: { managed }, hosting }: Model, racers: Person[]) {
  // A quick race has its own card to say when.
  if (!racers.length || managed?.kind === "quick") return "";
  if (managed) return t("The race starts by itself.");
  const ready = racers.filter((racer) => racer.ready && racer.online).length;
  return sentences(
    t("{ready} of {all} ready.", { ready, all: racers.length }),
    hosting ? t("The race begins when you say so.") : t("The host begins the race."),
  );
}

function ShowBoard({ model }: { model: Model }) {
  const setting = useSetting(isShowing(model), "show_board", (shown) => send({ type: "show_board", shown }));
  const watchers = watchersOf(model);
  return (
    <div class="show-board">
      <Check label={t("Show my board to spectators")} checked={setting.value} onChange={setting.onChange} />
      <p class="muted" role="status">
        {watchers.size > 0 && watchersText(watchers)}
      </p>
    </div>
  );
}

function PersonRow({ person, model }: { person: Person; model: Model }) {
  const { id: player, name, bot, online, racing } = person;
  const { room } = model;
  const isOwn = player === model.you;
  const isManaged = model.hosting && !isOwn;
  const showsBoard = choosesToShow(model) && racing && room.showing?.includes(player);
  const roles = listed(
    [
      bot && t("computer"),
      isOwn && t("you"),
      player === room.host && t("host"),
      showsBoard && t("shows board"),
    ],
    "unit",
  );

  function dismissComputer() {
    const bots = room.people.filter((other) => other.bot && other !== person).map(({ level }) => level);
    send({ type: "configure", bots: bots as Configure["bots"] });
  }

  return (
    <li class={classes(!online && "away", isManaged && "managed", bot && "computer")}>
      <Pebble player={player} />
      <Name name={name} subject={!isOwn && { player }} />
      {roles && <span class="tag">{roles}</span>}
      <span class="gap" />
      {isManaged && !bot && (
        <Button look="link" onClick={() => send({ type: "hand_over", player })}>
          {t("Make host")}
        </Button>
      )}
      {isManaged && (
        <Button
          look="link"
          onClick={bot ? dismissComputer : async () => (await later.need())?.removePlayer(player, name)}
        >
          {t("Remove")}
        </Button>
      )}
      {!online || !racing ? (
        <span class="tag">{online ? t("watching") : t("away")}</span>
      ) : (
        person.ready && (
          <span class="tag is-ready">
            {rich("✓<word> ready</word>", { word: (word) => <span>{word}</span> })}
          </span>
        )
      )}
    </li>
  );
}
