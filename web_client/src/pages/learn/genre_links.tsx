import "../../parts/chart/genres.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";

export function GenreLinks({ current }: { current: string }) {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => void link.current?.scrollIntoView({ block: "nearest", inline: "center" }), []);
  return (
    <nav class="genres" aria-label={t("Genres")}>
      {site.genres.map(({ id, name }) => (
        <a
          key={id}
          ref={id === current ? link : undefined}
          href={`/learn?genre=${id}`}
          aria-current={id === current ? "page" : undefined}
        >
          <img src={`/genres/${id}.svg`} alt="" width="64" height="64" loading="lazy" />
          {name}
        </a>
      ))}
    </nav>
  );
}
