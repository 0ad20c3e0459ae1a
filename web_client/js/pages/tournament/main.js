import { setUpLayout } from "../../ui/layout.js";

setUpLayout();
