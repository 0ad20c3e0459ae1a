import "./options.css";
import type { Options, Person } from "wire";
import { classes } from "../../../lib/classes";
import { duration, isolated } from "../../../lib/format";
import { listed, sentences, t } from "../../../lib/messages";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { byTeam, nameList } from "../../../parts/race/teams";
import { send } from "../state";

const TEAMS = [1, 2, 3, 4, 5, 6, 7, 8];

/** What everyone sees of teams, head starts and computers. */
export function LineUp({ model: { room, me } }: { model: Model }) {
  const racers = room.people.filter(({ racing }) => racing);
  const teams = new Map(byTeam(racers));
  const free = TEAMS.find((team) => !teams.has(team));
  const hasCompany = (teams.get(me?.team ?? 0)?.length ?? 0) > 1;
  if (free && teams.size && (hasCompany || free <= 2)) teams.set(free, []);
  return (
    <>
      {teams.size > 0 && (
        <ul class="people teams" aria-label={t("Teams")}>
          {[...teams]
            .sort(([a], [b]) => a - b)
            .map(([team, members]) => (
              <li key={team}>
                <strong class="time">{t("Team {team}", { team })}</strong>
                <span class={classes("gap", !members.length && "muted")}>
                  {nameList(members.map(({ name }) => name)) || t("Nobody yet")}
                </span>
                {me?.racing && me.team !== team && !members.some(({ bot }) => bot) && (
                  <Button
                    aria-label={t("Join team {team}", { team })}
                    onClick={() => send({ type: "join", name: me.name, racing: true, team })}
                  >
                    {t("Join")}
                  </Button>
                )}
              </li>
            ))}
        </ul>
      )}
      <p class="muted">{aboutText(racers, room.options)}</p>
    </>
  );
}

function aboutText(racers: Person[], { teams = "off", bots }: Options) {
  const ahead = racers.filter((racer) => racer.head_start_s);
  const [hasBots, isShared] = [Boolean(bots?.length), teams === "shared"];
  const isCoop = isShared && byTeam(racers).length === 1 && racers.length > 1;
  const causes = listed([
    hasBots && t("computers"),
    teams !== "off" && t("teams"),
    ahead.length > 0 && t("head starts"),
  ]);
  return sentences(
    teams === "scored" && t("Teams score, a board each."),
    isShared &&
      (isCoop ? t("Co-op: you all solve one board, against the clock.") : t("Each team shares one board.")),
    isShared && !isCoop && !hasBots && t("For co-op, all join one team."),
    ...ahead.map(({ name, head_start_s: seconds = 0 }) =>
      t("{name} has a head start of {time}.", { name: isolated(name), time: duration(seconds) }),
    ),
    isShared && ahead.length > 0 && t("A team gets its members' longest head start."),
    causes && t("Unrated, because of {causes}.", { causes }),
  );
}
