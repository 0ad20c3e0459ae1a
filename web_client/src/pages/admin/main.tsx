import "./admin.css";
import { signal } from "@preact/signals";
import { sentences, t } from "../../lib/messages";
import { PageHead } from "../../parts/shell/page_head";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Calendar } from "./calendar";
import { signedOut } from "./console";
import { Log } from "./log";
import { People } from "./people";
import { Queue } from "./queue";
import { Server } from "./server";

const SECTIONS = [
  { hash: "#queue", name: t("Queue"), View: Queue },
  { hash: "#people", name: t("People"), View: People },
  { hash: "#calendar", name: t("Calendar"), View: Calendar },
  { hash: "#server", name: t("Server"), View: Server },
  { hash: "#log", name: t("Log"), View: Log },
];

const wanted = signal(location.hash);
addEventListener("hashchange", () => {
  wanted.value = location.hash;
});

showPage(() => {
  if (signedOut.value) {
    const message = sentences(t("Your session has ended."), signedOut.value.message);
    return <Problem refusal={{ code: "signed-out", message }} />;
  }
  const chosen = SECTIONS.find(({ hash }) => hash === wanted.value) ?? SECTIONS[0];
  return (
    <main class="page">
      <PageHead part="learn" title={t("The console")} />
      <nav class="sections" aria-label={t("Console")}>
        {SECTIONS.map(({ hash, name }) => (
          <a key={hash} href={hash} aria-current={hash === chosen.hash ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <div class="column">
        <chosen.View />
      </div>
    </main>
  );
});
