import "./trend.css";
import { t } from "../../lib/messages";
import { Table } from "../../parts/table/table";

const MOST_DOTS = 40;

interface TrendProps {
  /** What the line says, in a sentence. */
  summary: string;
  /** In order. They are evenly spaced. */
  points: { at: number; value: number }[];
  /** Always in view. */
  baseline: { value: number; label: string };
  text: (value: number) => string;
  scale?: (value: number) => number;
  /** Of the values, in the table. */
  heading: string;
}

/** A line over time, with the same figures as a table. One point makes no line, and the summary has it. */
export function Trend({ summary, points, baseline, text, scale = (value) => value, heading }: TrendProps) {
  if (points.length < 2) return <p>{summary}</p>;
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min, Math.max].map((pick) => pick(baseline.value, ...values));
  const y = (value: number) =>
    most === least ? 50 : (100 * (scale(most) - scale(value))) / (scale(most) - scale(least));
  const spots = values.map((value, index) => `${(100 * index) / (values.length - 1)} ${y(value)}`);
  // An extreme's label gives way to the baseline's.
  const extremes = [least, most].filter((value) => Math.abs(y(value) - y(baseline.value)) > 14);
  const ticks = [baseline, ...extremes.map((value) => ({ value, label: text(value) }))];
  const rows = points.map(({ at, value }, index) => ({
    index,
    value,
    when: new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" }),
  }));
  const ends = [...new Set([rows[0].when, rows[rows.length - 1].when])];
  return (
    <div class="trend stack">
      <p>{summary}</p>
      <div class="trend-plot">
        <div class="ticks muted" aria-hidden="true">
          {ticks.map(({ value, label }) => (
            <span key={value} style={{ top: `${y(value)}%` }}>
              {label}
            </span>
          ))}
        </div>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t("A plot. {summary}", { summary })}
        >
          <path class="baseline" d={`M0 ${y(baseline.value)}H100`} />
          <path d={`M${spots.join("L")}`} />
          <path class="dots" d={`M${spots.slice(-MOST_DOTS).join("h0M")}h0`} />
        </svg>
        <div class="row spread muted ends" aria-hidden="true">
          {ends.map((end) => (
            <span key={end}>{end}</span>
          ))}
        </div>
      </div>
      <details>
        <summary>{t("As a table")}</summary>
        <Table
          label={heading}
          rows={rows.reverse()}
          rowKey={({ index }) => index}
          columns={[
            { head: t("When"), cell: ({ when }) => when },
            { head: heading, class: "number", cell: ({ value }) => text(value) },
          ]}
        />
      </details>
    </div>
  );
}
