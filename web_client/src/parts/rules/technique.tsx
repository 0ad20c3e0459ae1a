import "./technique.css";
import type { TechniqueInfo } from "wire";
import { t } from "../../lib/messages";
import { BoardElement, useBoard } from "../board/board";
import { StepReader } from "../board/step_reader";

/** A technique's idea, and a position in which it is used. */
export function Technique({ technique: { name, lesson, position } }: { technique: TechniqueInfo }) {
  return (
    <>
      <p class="idea">{lesson}</p>
      {position && <Example name={name} {...position} />}
    </>
  );
}

function Example({ name, drawing, marks, step }: { name: string } & NonNullable<TechniqueInfo["position"]>) {
  const view = useBoard(drawing, marks);
  return (
    <StepReader view={view} step={step}>
      <BoardElement view={view} label={t("An example of “{name}”", { name })} />
    </StepReader>
  );
}
