// The list of passes, with those that changed nothing folded away.

import { LazyRows, button, byId, counted, element, signed } from "./dom.js";

const ENTRY_HEIGHT = 28;

export class EntryList {
  /** `linkTo` gives the address of an entry. */
  constructor(linkTo) {
    Object.assign(this, { linkTo, opened: new Set(), box: byId("list") });
  }

  /** `hits` is what a search found, if there is one. */
  show(entries, current, hits) {
    Object.assign(this, { entries, current, hits });
    const rows = [];
    for (const entry of entries) {
      const isFolded = entry.result === "same" && entry !== current && !this.opened.has(entry);
      if (!isFolded) rows.push(entry);
      else if (Array.isArray(rows.at(-1))) rows.at(-1).push(entry);
      else rows.push([entry]);
    }
    const scrolled = this.box.scrollTop;
    const isSame = (row, at) => row === this.rows[at] || (Array.isArray(row) && row[0] === this.rows[at][0]);
    if (rows.length === this.rows?.length && rows.every(isSame) && hits === this.shownHits) {
      this.box.querySelectorAll(".entry").forEach((link) => this.update(link));
    } else {
      this.lazy?.close();
      const make = (at) => (Array.isArray(rows[at]) ? this.fold(rows[at]) : this.link(rows[at]));
      this.lazy = new LazyRows(this.box, rows.length, ENTRY_HEIGHT, make);
      this.box.scrollTop = scrolled;
    }
    Object.assign(this, { rows, shownHits: hits });
  }

  revealCurrent() {
    const at = this.rows.indexOf(this.current);
    if (at >= 0) this.lazy.reveal(at, "nearest");
  }

  fold(entries) {
    return button("fold", `▸ ${counted(entries.length, "pass", "passes")} changed nothing`, () => {
      entries.forEach((entry) => this.opened.add(entry));
      this.show(this.entries, this.current, this.hits);
      this.lazy.reveal(this.rows.indexOf(entries[0]), "nearest").focus();
    });
  }

  link(entry) {
    const details = [entry.symbol, entry.error].filter(Boolean).map((text) => element("small", "", text));
    const grown = this.hits?.get(entry) ?? entry.opChange;
    const isNumber = grown !== 0 && entry.result !== "FAILED";
    const count = element("span", "count", isNumber ? signed(grown) : entry.result);
    if (isNumber) {
      count.classList.add(grown > 0 ? "more" : "fewer");
      count.title = this.hits?.has(entry) ? "statements that hold the text" : "ops";
    }
    const name = element("span", "name", entry.name, ...details);
    const link = element("a", `entry ${entry.result}`, element("span", "index", entry.index), name, count);
    link.entry = entry;
    return this.update(link);
  }

  update(link) {
    link.href = this.linkTo(link.entry);
    link.ariaCurrent = String(link.entry === this.current);
    return link;
  }
}
