
// The decision form.
function autosave(form) {
  const status = $("#saved");
  let timer, dirty = false, offline = false, saving = Promise.resolve();
  const touched = new Set();  // since all was last saved
  const send = async (options) => {
    if (!dirty) return;
    dirty = false;
    try {
      const reply = await post(form.dataset.draft, form, options);
      const { problems, error, seen, elsewhere, regions } = await reply.json();
      offline = false;
      if (!reply.ok) {
        dirty = true;
        return (status.textContent = `Not saved. ${error}`);
      }
      form.elements.seen.value = JSON.stringify(seen);
      if (!dirty) touched.clear(), sessionStorage.removeItem(draftKey(form));
      for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
      showDrafted();
      const saved = elsewhere ? "Saved. Reload to see what you changed elsewhere." : "Saved";
      status.textContent = problems[0] ?? (dirty ? "Saving…" : saved);
    } catch {
      dirty = offline = true;
      status.textContent = "Not saved: no connection. Trying again.";
      timer = setTimeout(save, 5000);
    }
  };
  const save = () => (saving = saving.then(() => send()));  // one at a time, so that the last one stays
  form.addEventListener("input", (event) => {
    dirty = true;
    status.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(save, event.target.matches("[type=radio], [type=checkbox], select") ? 0 : 500);
    const addition = event.target.closest(".addition"), values = new FormData(form);
    for (const field of addition ? $$("[name]", addition) : [event.target]) touched.add(field.name);
    sessionStorage.setItem(draftKey(form), JSON.stringify([...touched].map((name) => [name, values.get(name) ?? ""])));
  });
  // The page is left only once the server has the work, so that a failed decision loses none of it.
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.dataset.sent) return;  // a double click would lose the race to itself
    form.dataset.sent = "yes";
    dirty = true;
    await save();
    if (offline) {
      delete form.dataset.sent;
      return (status.textContent = "Not saved, and nothing was decided: no connection. Your choices are still here.");
    }
    dirty = false;
    status.textContent = "Recording…";
    sessionStorage.removeItem(draftKey(form));
    const pressed = Object.assign(document.createElement("input"), { type: "hidden", name: "action", value: event.submitter.value });
    form.append(pressed);
    form.submit();
    pressed.remove();
  });
  addEventListener("pageshow", () => delete form.dataset.sent);
  addEventListener("beforeunload", (event) => {
    if (dirty && status.textContent.startsWith("Not saved")) event.preventDefault();
    else send({ keepalive: true });
  });
  document.addEventListener("visibilitychange", () => document.hidden && send({ keepalive: true }));
  return save;
}

// A reload can overtake the last save, so the tab keeps what it changed until the server has it.
const draftKey = (form) => `${form.dataset.draft} ${form.elements.round.value}`;

function restoreUnsaved(form) {
  const unsaved = new Map(JSON.parse(sessionStorage.getItem(draftKey(form)) ?? "[]")), places = {};
  for (const [name, value] of unsaved) {
    const [, addition, own] = name.match(/^(add\.\d+)(\..+)/) ?? [];
    if (addition && !places[addition]) {  // another tab's additions may have taken its number
      const same = $$(".addition [name$='.id']").find((each) => each.value === unsaved.get(`${addition}.id`));
      places[addition] = same?.closest(".addition") ?? $$(".addition").at(-1);
    }
    const field = addition ? $(`[name$='${own}']`, places[addition]) : form.elements[name];
    if (!field) continue;
    if (field.type === "checkbox") field.checked = !!value;
    else field.value = value;
    const element = field instanceof RadioNodeList ? field[0] : field;
    element.closest("details")?.setAttribute("open", "");
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// Settling a finding drafts its edit, which is shown where the choice was made.
function showDrafted() {
  for (const place of $$(".drafted")) {
    const isSettled = $(":checked[value^=settle]", place.closest(".card"));
    const edits = isSettled ? $$(`#requests [data-rule="${CSS.escape(place.dataset.rule)}"] .edit`) : [];
    place.replaceChildren(...edits.map((edit) => Object.assign(edit.cloneNode(true), { className: "edit stack" })));
    place.hidden = !edits.length;
  }
}

function markDecided(form) {
  const update = () => {
    for (const link of $$(".glance a:not(.onward)")) link.classList.toggle("decided", !!$(`${link.hash} :checked:not([value=clear])`));
  };
  form.addEventListener("input", update);
  update();
  showDrafted();
}

// The selected words, and where they are in the contract's text, counted in code points.
function selectedPassage() {
  const range = getSelection().getRangeAt(0);
  const shares = $$(".contract p[data-at]").filter((each) => range.intersectsNode(each)).map((paragraph) => {
    const before = (node, offset, otherwise) => {
      if (!paragraph.contains(node)) return otherwise;
      const lead = new Range();
      lead.setStart(paragraph, 0);
      lead.setEnd(node, offset);
      return [...lead.toString()].length;
    };
    const points = [...paragraph.textContent], at = +paragraph.dataset.at;
    const from = before(range.startContainer, range.startOffset, 0), to = before(range.endContainer, range.endOffset, points.length);
    return { start: at + from, end: at + to, words: points.slice(from, to).join("") };
  });
  return { passage: shares.map((each) => each.words).join("\n").trim(), start: shares[0]?.start ?? 0, end: shares.at(-1)?.end ?? 0 };
}

function raiseFromSelection(form, leaveContract) {
  const button = $("#raise");
  const selected = () => $(".contract").contains(getSelection().anchorNode) && getSelection().toString().trim();
  document.addEventListener("selectionchange", () => (button.hidden = !selected()));
  button.addEventListener("mousedown", (event) => event.preventDefault());  // keeps the selection
  button.addEventListener("click", () => {
    const blank = $$(".addition").at(-1);
    for (const [name, value] of Object.entries(selectedPassage())) $(`[name$='.${name}']`, blank).value = value;
    leaveContract();
    blank.open = true;
    $("[name$='.title']", blank).focus();
    blank.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const pattern = $$(".addition").at(-1)?.cloneNode(true);
  form.addEventListener("input", (event) => {
    const additions = $$(".addition"), last = additions.at(-1);
    if (!last?.contains(event.target) || additions.length >= form.dataset.additions) return;
    const next = pattern.cloneNode(true);
    for (const field of $$("[name]", next)) field.name = field.name.replace(/\d+/, additions.length);
    $("[name$='.id']", next).value += `-${additions.length}`;
    $("summary", last).textContent = "Your finding";
    last.after(next);
  });
}
