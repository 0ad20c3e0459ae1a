import { t } from "../../lib/messages";
import { site } from "../../lib/site";

export function HouseRules() {
  if (!site.house_rules.length) return null;
  return (
    <details class="house-rules">
      <summary>{t("House rules")}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div tabIndex={0}>
        {site.house_rules.map((paragraph) => (
          <p key={paragraph} dir="auto">
            {paragraph}
          </p>
        ))}
      </div>
    </details>
  );
}
