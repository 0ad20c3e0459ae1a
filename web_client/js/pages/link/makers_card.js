/** @import {LinkInfo} from "wire" */
import { byId } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { CreditFields } from "../../ui/credit_fields.js";
import { confirmed, toast, toastError } from "../../ui/dialogs.js";
import { goOnce } from "../../ui/navigate.js";
import { worksOnlyHere } from "../../ui/share.js";

/** What a link's maker has: its address, its title and author, and its removal. */
export class MakersCard {
  #fields = new CreditFields();
  #address = byId("address", HTMLInputElement);
  #edited = false;

  /**
   * @param {string} id
   * @param {(link: LinkInfo) => void} changed
   */
  constructor(id, changed) {
    const form = byId("credits");
    form.prepend(...this.#fields.labels);
    form.oninput = () => {
      this.#edited = true;
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      api(`/links/${id}`, this.#fields.value).then((link) => {
        this.#edited = false;
        changed(link);
        toast("Saved.");
      }, toastError);
    };
    this.#address.onfocus = () => this.#address.select();
    byId("remove").onclick = async () => {
      const warning = "It stops working for everyone, and its table of times goes for good.";
      if (await confirmed("Remove the link?", warning, "Remove"))
        goOnce(() => api(`/links/${id}/delete`, {}).then(() => "/me"));
    };
  }

  /** @param {LinkInfo} link */
  show({ yours, url, chart }) {
    byId("sharing").hidden = !yours;
    this.#address.value = url;
    byId("only-here").hidden = !worksOnlyHere(url);
    if (!this.#edited) this.#fields.show(chart);
  }
}
