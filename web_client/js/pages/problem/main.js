import { setUpChrome } from "../../ui/layout.js";

setUpChrome();
