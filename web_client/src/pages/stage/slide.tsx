import type { TournamentPage } from "wire";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Bracket } from "../../parts/tournament/bracket";
import { Podium } from "../../parts/tournament/podium";
import { bracketRounds } from "../../parts/tournament/standings";
import { DuelView } from "./duel";
import { addressOf } from "./frame";
import { Ladder } from "./ladder";
import { scene, turn } from "./state";
import { MOST_MATCHES } from "./tournament_slides";

const SHORT_LIST = 8;

export function SlideView() {
  if (!turn.value) return <div id="slide" />;
  const { name, invite, countdown, podium, duel, bracket, rows } = turn.value.slide;
  // A short list leaves room for the feed beneath it, and so more for the boards.
  const feed = duel && (rows.length > SHORT_LIST ? "under-boards" : "under-list");
  return (
    <div id="slide" data-feed={feed}>
      {invite && <Invitation address={addressOf(scene.value?.url ?? "")} />}
      {countdown && (
        <section class="lead" aria-label={t("Countdown")}>
          <span key={countdown} class="digit">
            {countdown}
          </span>
        </section>
      )}
      {podium && podium.length > 0 && (
        <section id="podium" class="lead">
          <Podium ranking={podium} />
        </section>
      )}
      {duel && <DuelView duel={duel} />}
      {bracket ? (
        <FittedBracket page={bracket} />
      ) : (
        <Ladder key={`${turn.value.moment}/${name}`} turn={turn.value} />
      )}
    </div>
  );
}

function Invitation({ address }: { address: string }) {
  return (
    <section class="lead" aria-label={t("How to join")}>
      <img id="qr" src={`${site.page.path}/qr.svg`} alt={t("A QR code of the address")} />
      <p id="code">{site.page.code}</p>
      <p id="address" style={{ "--letters": address.length }}>
        {address}
      </p>
    </section>
  );
}

/** Early rounds make way as the field narrows, so that the letters grow. */
function FittedBracket({ page }: { page: TournamentPage }) {
  const isWide = (page.bracket.at(-1)?.matches.length ?? 1) > MOST_MATCHES / 2;
  const most = isWide ? MOST_MATCHES : MOST_MATCHES / 2;
  const columns = bracketRounds(page).filter(({ matches }) => matches.length <= most);
  return (
    <section id="bracket" style={{ "--rounds": columns.length, "--matches": columns.at(0)?.matches.length }}>
      <Bracket page={page} mostMatches={most} />
    </section>
  );
}
