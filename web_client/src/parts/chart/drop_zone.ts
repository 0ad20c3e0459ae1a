import "./drop_zone.css";
import { useState } from "preact/hooks";

export type Take = (files: File[]) => void;

/** Props that make an element take dropped files: `<form {...useDropZone(take)}>`. */
export function useDropZone(take: Take) {
  const [isOver, setOver] = useState(false);
  function hear(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // Zones may lie inside each other.
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }
  return { onDragOver: hear, onDragLeave: hear, onDrop: hear, "data-file-over": isOver || undefined };
}
