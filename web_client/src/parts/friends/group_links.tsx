import { Button } from "../controls/button";
import { around } from "./around";

/** For the menu. */
export function GroupLinks() {
  return (
    <div class="stack">
      {around().value?.groups.map(({ id, title }) => (
        <Button key={id} href={`/groups/${id}`}>
          <bdi class="name">{title}</bdi>
        </Button>
      ))}
    </div>
  );
}
