// Charts that come as files.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Button, type ButtonProps } from "../controls/button";
import type { Take } from "./drop_zone";

/** Fails with an error whose message is for the player. */
export function readChartFile(file: File) {
  return new Promise<string>((resolve, reject) => {
    const limit = site.max_frame_bytes;
    if (/^image\/|\/pdf$/.test(file.type))
      throw new Error(t("A picture or a PDF cannot be opened as a chart. Use its chart file or link."));
    if (file.size > limit)
      throw new Error(t("That file is over the limit of {size} KiB.", { size: limit / 1024 }));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/\r\n?/g, "\n"));
    reader.onerror = () => reject(new Error(t("That file cannot be read.")));
    // A byte order mark overrides the encoding. `file.text()` would ignore it.
    reader.readAsText(file, "utf-8");
  });
}

interface FileButtonProps extends Pick<ButtonProps, "look"> {
  multiple?: boolean;
  onFiles: Take;
  children: ComponentChildren;
}

export function FileButton({ multiple, onFiles, ...rest }: FileButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // So that the same file can be chosen again.
          input.value = "";
        }}
      />
    </>
  );
}
