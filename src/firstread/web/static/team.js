
addEventListener("DOMContentLoaded", () => {
  $("#pick-all")?.addEventListener("change", (event) => {
    for (const box of $$("tbody .pick input")) box.checked = event.target.checked;
  });
  if ($("#upload")) upload($("#upload"));
  // What was just done is told once, and not again by a reload or a bookmark.
  const told = $("[data-once]")?.dataset.once.split(" "), address = new URL(location);
  told?.forEach((key) => address.searchParams.delete(key));
  if (told) history.replaceState(null, "", address);
});

function upload(form) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const files = [...form.elements.files.files], status = $("#upload-status"), context = new FormData(form);
    context.delete("files");
    context.delete("precedent");
    const precedents = [...(form.elements.precedent?.files ?? [])];
    const isBacklog = form.elements.backlog?.checked, isSheet = (file) => isBacklog && file.name.toLowerCase() === "context.csv";
    status.textContent = "";
    try {
      const { error } = await (await fetch(form.dataset.check, { method: "POST", body: new URLSearchParams(context) })).json();
      if (error) return (status.textContent = error);
      if (!form.dataset.forms) return form.submit();
      if (precedents.length || (form.elements.deal.checked && files.length > 1)) {  // these must arrive in one request
        if ([...files, ...precedents].reduce((bytes, file) => bytes + file.size, 0) <= 4e6) return form.submit();
        return (status.textContent = precedents.length
          ? "With precedents, the files may come to 4 MB in all."
          : "A deal of more than 4 MB must be sent as one .zip.");
      }
      // Files go from the browser to the bucket, because Lambda takes 6 MB at most.
      for (const [number, file] of files.entries()) {
        if (isSheet(file)) continue;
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
      if (isBacklog) {  // only its context sheet is left to send
        const left = new DataTransfer();
        files.filter(isSheet).forEach((file) => left.items.add(file));
        form.elements.files.files = left.files;
        form.elements.uploaded.value = files.filter((file) => !isSheet(file)).map((file) => file.name).join("/");
        return form.submit();
      }
      location.assign(`${form.dataset.done}${files.length}`);
    } catch (error) {
      status.textContent += ` Stopped: ${error.message}`;
    }
  });
}
