import "../../parts/chart/genres.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Mosaic } from "../../parts/chart/mosaic";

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
          <Mosaic id={id} />
          {name}
        </a>
      ))}
    </nav>
  );
}
