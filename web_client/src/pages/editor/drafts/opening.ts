// The ways into a draft: the page's address, a paste or a file, and a new board.

import type { ChallengeInfo, OpenedChart } from "wire";
import { t } from "../../../lib/messages";
import { toast, toastError } from "../../../lib/notices";
import { genreOf, site } from "../../../lib/site";
import { api, type Refusal } from "../../../net/api";
import { readChartFile } from "../../../parts/chart/chart_files";
import type { Credits } from "../../../parts/chart/credit_fields";
import { confirmed } from "../../../parts/dialog/dialog";
import { type ChartFile, emptyChart, isChartFile, puzzleTextOf, tidied } from "../chart";
import { readEasel } from "../easels";
import { isWhole } from "../picture";
import { beginDraft, openDraft } from "./keeping";
import { newDraftId, savedDraft, savedDrafts } from "./store";

function newChart(genre: string): ChartFile {
  const { id, first_size: size } = genreOf(genre) ?? site.genres[0];
  // An opened chart may be someone else's, so only a published one tells the setter's name.
  const author = savedDrafts().find(({ publication }) => publication)?.chart.author;
  // The ending of a size only says which clues to generate.
  const plain = genreOf(id)?.sizes.find((each) => size.startsWith(`${each}-`));
  return { ...emptyChart(id, plain ?? size), author };
}

export function beginNew(genre: string) {
  beginDraft(newChart(genre));
}

/** The latest, or else an empty one that is saved only once it changes. */
export function openLatest() {
  const [latest] = savedDrafts();
  if (latest) openDraft(latest.id, latest);
  else openDraft(newDraftId(), { chart: newChart(""), changedAt: 0, symmetry: null, publication: null });
}

/** Null if the setter does not want it after all. */
async function read(text: string): Promise<ChartFile | null> {
  let opened: OpenedChart;
  try {
    opened = await api<OpenedChart>("/editor/open", { text });
  } catch (refusal) {
    const unfinished = await asUnfinished(text).catch(() => null);
    if (!unfinished) throw refusal;
    return unfinished;
  }
  const { genre, size, walls, clues, title, author, difficulty, teaches, warning } = opened;
  if (warning && !(await confirmed(t("Use the standard rules?"), warning, t("Use it anyway")))) return null;
  return tidied({
    ...emptyChart(genre, size),
    walls,
    clues: clues.map((clue) => ({ values: [], ...clue })),
    title: title ?? undefined,
    author: author ?? undefined,
    difficulty: difficulty ?? undefined,
    teaches: teaches ?? undefined,
  });
}

/** A draft that was exported with a fault in it, such as two numbers in one room, opens as it was. */
async function asUnfinished(text: string) {
  const file = JSON.parse(text);
  if (!isChartFile(file)) return null;
  const chart = tidied(file);
  return JSON.stringify(chart) === text.trim() && isWhole(await readEasel(chart), chart) ? chart : null;
}

/** As a draft of its own, so that nothing is lost. Fails with a refusal. */
export async function openText(text: string, { title, author }: Partial<Credits> = {}) {
  const chart = await read(text).then(
    (chart) => chart && tidied({ ...chart, title: title || chart.title, author: author || chart.author }),
  );
  if (!chart) return;
  const same = savedDrafts().find((saved) => JSON.stringify(tidied(saved.chart)) === JSON.stringify(chart));
  if (same) openDraft(same.id, same);
  else beginDraft(chart);
}

export async function openFiles(files: File[]) {
  for (const file of files) await readChartFile(file).then(openText).catch(toastError);
}

/** The draft that has its present revision, with whatever has been done to it since, or else a new one. */
async function openChallenge(link: string) {
  const path = `/challenges/${encodeURIComponent(link)}`;
  const { published } = await api<ChallengeInfo>(path);
  const [id, revision] = [published?.id ?? link, published?.revisions.at(-1)?.number ?? null];
  const chart = await read(JSON.stringify(await api(`${path}/chart`)));
  if (!chart) return;
  const puzzle = puzzleTextOf(chart);
  const own = savedDrafts().find(
    ({ publication }) => publication?.id === id && publication.puzzle === puzzle,
  );
  if (!own) return beginDraft(chart, { id, puzzle, revision });
  if (puzzleTextOf(own.chart) !== puzzle) toast(t("This draft has changes that are not yet published."));
  // The challenge's page can change the title and author too.
  else own.chart = { ...own.chart, title: chart.title, author: chart.author };
  beginDraft(own.chart, { id, puzzle, revision }, own);
}

/** Gives why it could not, if the address names a chart. */
export async function openAddress(): Promise<Refusal | undefined> {
  const query = new URLSearchParams(location.search);
  const [id, genre, challenge, room] = ["draft", "genre", "challenge", "room"].map((name) => query.get(name));
  const { chart: text, title, author } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const saved = id && savedDraft(id);
  const round = Number(query.get("round")) || 1;
  try {
    if (text) await openText(text, { title, author });
    else if (challenge) await openChallenge(challenge);
    else if (room)
      await openText(JSON.stringify(await api(`/rooms/${encodeURIComponent(room)}/${round}/chart`)));
    else if (saved) openDraft(id, saved);
    else if (genre) beginNew(genre);
    else if (id)
      toast(
        t(
          "That draft is not in this browser. A draft stays where it was drawn, until it is exported or published.",
        ),
      );
  } catch (refusal) {
    return refusal as Refusal;
  }
}
