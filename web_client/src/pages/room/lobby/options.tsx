// What the host can change, besides the chart.

import "./options.css";
import type { Configure, Options, Person, RoomView } from "wire";
import { duration, isolated } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { toast } from "../../../lib/notices";
import { Button } from "../../../parts/controls/button";
import { Check, Select } from "../../../parts/controls/form";
import { confirmed } from "../../../parts/dialog/dialog";
import { byTeam } from "../../../parts/race/teams";
import { connection, live, send } from "../state";
import { useSetting } from "./setting";

type Visibility = NonNullable<Options["visibility"]>;

const TIME_LIMITS_S = [60, 120, 180, 300, 600, 900, 1800, 3600];
const DELAYS_S = [10, 30, 60, 120, 300];
const HEAD_STARTS_S = [0, 5, 10, 20, 30, 45, 60, 120, 180, 300, 600];
const ROUNDS = [1, 3, 5, 7, 10];
const LEVELS = [1, 2, 3, 4, 5];
const MOST_COMPUTERS = 8;
const VISIBILITIES: [Visibility, string][] = [
  ["chosen", t("By each racer who wants to")],
  ["live", t("To spectators, live")],
  ["delayed", t("To spectators, delayed")],
  ["after", t("Only after the race")],
  ["open", t("To everyone (open boards)")],
];
const TEAM_MODES: [NonNullable<Options["teams"]>, string][] = [
  ["off", t("No teams")],
  ["shared", t("Each team shares one board")],
  ["scored", t("Teams score, a board each")],
];

/** What ticking Rated took the place of. */
let unratedVisibility: Visibility | undefined;

// It comes back however the room becomes unrated: a computer, teams or a head start do it too.
connection.listen((_, before) => {
  const now = live.peek();
  if (!before?.room.options.rated || now?.room.options.rated) return;
  if (now?.hosting && unratedVisibility) configure({ visibility: unratedVisibility });
  unratedVisibility = undefined;
});

function configure(change: Omit<Configure, "type">) {
  return send({ type: "configure", ...change });
}

/** The room's value may be none of the usual, if a program set it. */
function choices(usual: number[], current: number, words = duration) {
  return [...new Set([...usual, current])].sort((a, b) => a - b).map((each) => [each, words(each)] as const);
}

/**
 * Before a change that begins a new series, if one is under way.
 * @param change The label of the button that goes ahead.
 */
async function mayEndSeries(room: RoomView, change: string) {
  const warning = t("The scores so far no longer count, though their table stays on the last round's page.");
  return !room.series?.played || (await confirmed(t("Begin the series again?"), warning, change));
}

function asCheck<Change>({ value, onChange }: { value: boolean; onChange: Change }) {
  return { checked: value, onChange };
}

export function RaceOptions({ room }: { room: RoomView }) {
  return (
    <div class="race-options">
      <Computers room={room} />
      <Terms room={room} />
      <Series room={room} />
      <Teams room={room} />
    </div>
  );
}

function Terms({ room: { options, chart, club } }: { room: RoomView }) {
  const limit = useSetting(options.time_limit_s ?? 0, "configure", (seconds) =>
    configure({ time_limit_s: seconds }),
  );
  const delay = useSetting(options.delay_s ?? 0, "configure", (seconds) => configure({ delay_s: seconds }));
  const shown = useSetting(options.visibility ?? "chosen", "configure", (visibility) => {
    unratedVisibility = undefined;
    return configure({ visibility });
  });
  const rated = useSetting(options.rated ?? false, "configure", (isRated) => {
    if (isRated) unratedVisibility ??= shown.value;
    return configure({ rated: isRated });
  });
  const listed = useSetting(options.public ?? false, "configure", (isListed) =>
    configure({ public: isListed }),
  );
  const aids = useSetting(options.aids ?? true, "configure", (areAllowed) => configure({ aids: areAllowed }));
  const stretch = useSetting(options.last_stretch ?? false, "configure", (isOn) =>
    configure({ last_stretch: isOn }),
  );
  return (
    <div class="row">
      <Select {...limit} label={t("Time limit")} class="grow" options={choices(TIME_LIMITS_S, limit.value)} />
      <Select {...shown} label={t("Boards are shown")} class="long" options={VISIBILITIES} />
      {options.visibility === "delayed" && (
        <Select {...delay} label={t("Delay")} class="grow" options={choices(DELAYS_S, delay.value)} />
      )}
      <div class="row checks">
        {!club && <Check {...asCheck(listed)} label={t("List on the home page")} />}
        <Check {...asCheck(rated)} label={t("Rated")} disabled={chart.source !== "fresh"} />
        <Check {...asCheck(aids)} label={t("Allow solving aids")} />
        <Check
          {...asCheck(stretch)}
          checked={stretch.value && !options.rated}
          label={t("Last stretch")}
          disabled={options.rated}
        />
      </div>
    </div>
  );
}

function Series({ room }: { room: RoomView }) {
  const rounds = useSetting(
    room.options.rounds ?? 1,
    "configure",
    async (count) => (await mayEndSeries(room, t("Change rounds"))) && configure({ rounds: count }),
  );
  const rotates = useSetting(room.options.rotate ?? false, "configure", (rotate) => configure({ rotate }));
  const words = (count: number) => t("{count, plural, =1 {Single races} other {Series of #}}", { count });
  return (
    <div class="row">
      <Select {...rounds} label={t("Rounds")} class="grow" options={choices(ROUNDS, rounds.value, words)} />
      <Check {...asCheck(rotates)} label={t("Rotate genres")} />
    </div>
  );
}

function Computers({ room }: { room: RoomView }) {
  const bots = useSetting<number[]>(room.options.bots ?? [], "configure", (levels) =>
    configure({ bots: levels as Configure["bots"] }),
  );
  function add(level: number) {
    if (bots.value.length < MOST_COMPUTERS) bots.onChange([...bots.value, level]);
    else toast(t("A room takes {most} computers.", { most: MOST_COMPUTERS }));
  }
  return (
    <div class="field">
      {t("Add a computer (5 is fastest)")}
      <div class="row levels">
        {LEVELS.map((level) => (
          <Button
            key={level}
            aria-label={t("Add a computer of level {level}", { level })}
            onClick={() => add(level)}
          >
            {level}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Teams({ room }: { room: RoomView }) {
  const mayChange = () => mayEndSeries(room, t("Change teams"));
  const mode = useSetting(
    room.options.teams ?? "off",
    "configure",
    async (teams) => (await mayChange()) && configure({ teams }),
  );
  const humans = room.people.filter(({ bot }) => !bot);
  async function shuffle() {
    if (await mayChange()) send({ type: "shuffle", teams: Math.max(2, byTeam(humans).length) });
  }
  return (
    <div class="row">
      <Select {...mode} label={t("Teams")} class="long" options={TEAM_MODES} />
      {room.options.teams !== "off" && <Button onClick={shuffle}>{t("Shuffle teams")}</Button>}
      <div class="head-starts">
        {humans.map(
          (person) =>
            person.racing && (
              <HeadStart key={person.id} person={person} limit={room.options.time_limit_s ?? 0} />
            ),
        )}
      </div>
    </div>
  );
}

function HeadStart({ person, limit }: { person: Person; limit: number }) {
  const given = useSetting(person.head_start_s ?? 0, "head_start", (seconds) =>
    send({ type: "head_start", player: person.id, seconds }),
  );
  const usual = HEAD_STARTS_S.filter((seconds) => seconds < limit);
  return (
    <Select
      {...given}
      label={t("Head start for {name}", { name: isolated(person.name) })}
      options={choices(usual, given.value, (seconds) => (seconds ? duration(seconds) : t("None")))}
    />
  );
}
