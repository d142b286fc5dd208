
addEventListener("DOMContentLoaded", () => {
  $("#pick-all")?.addEventListener("change", (event) => {
    for (const box of $$("tbody .pick input")) box.checked = event.target.checked;
  });
  if ($("#upload[data-forms]")) uploadDirectly($("#upload"));
});

// Files go from the browser to the bucket, because Lambda takes 6 MB at most.
function uploadDirectly(form) {
  form.addEventListener("submit", async (event) => {
    const files = [...form.elements.files.files], status = $("#upload-status");
    const precedents = [...(form.elements.precedent?.files ?? [])];
    if (precedents.length || (form.elements.deal.checked && files.length > 1)) {  // these must arrive in one request
      if ([...files, ...precedents].reduce((bytes, file) => bytes + file.size, 0) <= 4e6) return;
      status.textContent = precedents.length
        ? "With precedents, the files may come to 4 MB in all."
        : "A deal of more than 4 MB must be sent as one .zip.";
      return event.preventDefault();
    }
    event.preventDefault();
    const context = new FormData(form);
    context.delete("files");
    context.delete("precedent");
    try {
      for (const [number, file] of files.entries()) {
        status.textContent = `Uploading ${file.name} (${number + 1} of ${files.length})…`;
        context.set("name", file.name);
        context.set("size", file.size);
        const { url, fields, error } = await (await fetch(form.dataset.forms, { method: "POST", body: new URLSearchParams(context) })).json();
        if (error) throw new Error(error);
        const body = new FormData();
        for (const [name, value] of Object.entries(fields)) body.append(name, value);
        body.append("file", file);  // S3 ignores every field after the file
        if (!(await fetch(url, { method: "POST", body })).ok) throw new Error(`The bucket refused ${file.name}.`);
      }
      location.assign(`${form.dataset.done}${files.length}`);
    } catch (error) {
      status.textContent += ` Stopped: ${error.message}`;
    }
  });
}
