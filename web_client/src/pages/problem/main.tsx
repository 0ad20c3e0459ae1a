import { site } from "../../lib/site";
import { CodeForm } from "../../parts/shell/code_form";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";

const { code, message } = site.page;

showPage(() => <Problem refusal={{ code, message }}>{code === "not-found" && <CodeForm />}</Problem>);
