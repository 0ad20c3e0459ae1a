import { setUpChrome } from "./ui/chrome.js";

setUpChrome();
