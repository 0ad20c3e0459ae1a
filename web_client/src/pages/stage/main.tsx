import "./stage.css";
import { keepAwake } from "../../lib/awake";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Controls, isResting } from "./controls";
import { Foot, Head } from "./frame";
import { SlideView } from "./slide";
import { slideName, source } from "./state";

function Stage() {
  const refusal = source.ended();
  if (refusal) return <Problem refusal={refusal} />;
  return (
    <main id="stage" class={isResting.value ? "resting" : undefined} data-slide={slideName.value}>
      <Head />
      <SlideView />
      <Foot />
      <Controls />
    </main>
  );
}

keepAwake(true);
showPage(Stage, { isBare: true });
