import type { TechniqueInfo } from "wire";
import { t } from "../../lib/messages";
import { Technique } from "../../parts/rules/technique";

export function TechniqueList({ techniques }: { techniques: TechniqueInfo[] }) {
  return (
    <section id="techniques" class="stack" aria-labelledby="techniques-title">
      <h2 id="techniques-title">{t("Techniques")}</h2>
      <p class="muted">
        {t(
          "An easy chart needs only the easy ones, and a medium chart no hard ones. Each ring shows a mark that follows.",
        )}
      </p>
      <ol class="techniques">
        {techniques.map((technique) => (
          <li key={technique.name} class="card stack">
            <div class="row spread">
              <h3>{technique.name}</h3>
              <span class="tag">{technique.grade}</span>
            </div>
            <Technique technique={technique} />
          </li>
        ))}
      </ol>
    </section>
  );
}
