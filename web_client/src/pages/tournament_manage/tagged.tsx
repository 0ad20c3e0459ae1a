import { Name } from "../../parts/people/name";

/** A name with tags beside it, or under it where both do not fit. */
export function Tagged({ name, tags }: { name: string; tags: (string | false)[] }) {
  return (
    <p class="tagged">
      <Name name={name} />
      {tags.map(
        (tag) =>
          tag && (
            <bdi key={tag} class="tag">
              {tag}
            </bdi>
          ),
      )}
    </p>
  );
}
