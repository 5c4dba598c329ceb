// A family's games and what each changes. The build writes it out in full, and this sorts it.

export class Matrix extends HTMLElement {
  connectedCallback() {
    const headings = [...this.querySelectorAll("thead th")];
    const body = /** @type {HTMLTableSectionElement} */ (this.querySelector("tbody"));
    for (const [column, heading] of headings.entries()) {
      heading.addEventListener("click", () => {
        const first = column ? "descending" : "ascending";
        const order =
          heading.getAttribute("aria-sort") === first
            ? column
              ? "ascending"
              : "descending"
            : first;
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", order);
        const text = (/** @type {HTMLTableRowElement} */ row) => row.cells[column].textContent;
        const sign = order === "ascending" ? 1 : -1;
        body.append(
          ...[...body.rows].sort(
            (a, b) => sign * text(a).localeCompare(text(b), "en", { numeric: true }),
          ),
        );
      });
    }
  }
}
