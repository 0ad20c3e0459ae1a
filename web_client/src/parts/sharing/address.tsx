import { Button } from "../controls/button";
import { OnlyHere } from "./only_here";
import { share } from "./share";

/** A link to hand on, with the button that copies it. */
export function Address({ url, label, action }: { url: string; label: string; action: string }) {
  return (
    <>
      <div class="row">
        <input
          class="grow"
          readonly
          value={url}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="primary" onClick={() => share(url)}>
          {action}
        </Button>
      </div>
      <OnlyHere url={url} />
    </>
  );
}
