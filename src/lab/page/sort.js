// A click on a heading sorts by its column, and another click reverses that. Empty cells stay last.

/** @type {(cell: HTMLElement) => number | string} */
const key = (cell) => (cell.dataset.n ? Number(cell.dataset.n) : (cell.textContent ?? ""));

const headings = [...document.querySelectorAll("th")];
const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    headings.forEach((other) => (other.ariaSort = null));
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const rows = [...body.rows].map((row) => ({ row, value: key(row.cells[column]) }));
    rows.sort(({ value: a }, { value: b }) => {
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      return sign * (typeof a === "number" && typeof b === "number" ? a - b : `${a}`.localeCompare(`${b}`));
    });
    rows.forEach(({ row }) => body.append(row));
  });
});
