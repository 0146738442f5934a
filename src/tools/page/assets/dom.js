// Making elements. Text only ever goes in as text.

const ROWS_IN_A_BLOCK = 150;

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className, text, onClick) {
  const made = element("button", className, text);
  made.addEventListener("click", onClick);
  return made;
}

export const counted = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

export const signed = (number) => (number > 0 ? `+${number}` : `−${-number}`);

/** Fills a scrolling box with rows, which are made only when they come near the screen. */
export class LazyRows {
  constructor(box, count, rowHeight, makeRow) {
    Object.assign(this, { count, makeRow, blocks: [] });
    const arrive = (sightings) =>
      sightings.forEach((it) => it.isIntersecting && this.fill(this.blocks.indexOf(it.target)));
    this.observer = new IntersectionObserver(arrive, { root: box, rootMargin: "600px" });
    box.replaceChildren();
    for (let first = 0; first < count; first += ROWS_IN_A_BLOCK) {
      const block = box.appendChild(element("div"));
      block.style.height = `${Math.min(ROWS_IN_A_BLOCK, count - first) * rowHeight}px`;
      this.blocks.push(block);
      this.observer.observe(block);
    }
    this.fill(0);
  }

  fill(index) {
    const block = this.blocks[index];
    if (!block || block.firstChild) return;
    const end = Math.min(this.count, (index + 1) * ROWS_IN_A_BLOCK);
    for (let row = index * ROWS_IN_A_BLOCK; row < end; row++) block.append(this.makeRow(row));
    block.style.height = "";
  }

  /** Scrolls to a row, and gives its element. */
  reveal(row, where) {
    const index = Math.floor(row / ROWS_IN_A_BLOCK);
    // Blocks that were filled later would push the row away.
    [index - 1, index, index + 1].forEach((near) => this.fill(near));
    const made = this.blocks[index].children[row % ROWS_IN_A_BLOCK];
    made.scrollIntoView({ block: where });
    return made;
  }

  close() {
    this.observer.disconnect();
  }
}
