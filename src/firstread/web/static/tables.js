
addEventListener("DOMContentLoaded", () => {
  for (const form of $$("form[data-most]")) {  // Lambda takes 6 MB, and would refuse more without saying why
    const input = form.elements.files;
    input.addEventListener("change", () => {
      const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
      input.setCustomValidity(bytes > form.dataset.most ? "A page takes 4 MB at most. Send more from the command line." : "");
    });
  }
  const grid = $("#grid"), opened = $("#opened");
  if (!grid) return;
  grid.addEventListener("change", () => grid.requestSubmit());
  grid.addEventListener("click", async (event) => {
    const link = event.target.closest("a.cell");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const cell = await fetch(link.href).then(parse).then((page) => $("#cell", page), () => null);
    if (!cell) return location.assign(link.href);
    opened.replaceChildren(cell);
    opened.showModal();
  });
  opened.addEventListener("click", (event) => {
    if (event.target.matches("[data-close]") || (event.target === opened && event.offsetX < 0)) {
      event.preventDefault();
      opened.close();
    }
  });
});
