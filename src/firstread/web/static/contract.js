
// The server counts in code points, and the browser in UTF-16 units.
function locate(paragraphs, offset) {
  const paragraph = paragraphs.findLast((each) => each.dataset.at <= offset) ?? paragraphs[0];
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  let left = Math.max(offset - paragraph.dataset.at, 0);
  while (walker.nextNode()) {
    const points = [...walker.currentNode.data];
    if (left <= points.length) return [walker.currentNode, points.slice(0, left).join("").length];
    left -= points.length;
  }
  return [paragraph, paragraph.childNodes.length];
}

function followFindings(save) {
  const contract = $(".contract"), paragraphs = $$("p[data-at]", contract), phone = matchMedia("(max-width: 56rem)");
  let opener;
  const isHere = ({ start }) => paragraphs.length && +start >= contract.dataset.from && +start <= contract.dataset.to;
  const clear = () => {
    CSS.highlights?.clear();
    $(".insertion")?.classList.remove("insertion");
  };
  const show = ({ start, end }) => {
    const range = new Range();
    range.setStart(...locate(paragraphs, +start));
    range.setEnd(...locate(paragraphs, +end));
    clear();
    if (range.collapsed) paragraphs.findLast((each) => +each.dataset.at < +start)?.classList.add("insertion");
    else CSS.highlights?.set("chosen", new Highlight(range));
    const place = (range.collapsed && $(".insertion") || range).getBoundingClientRect();
    const top = place.top - contract.getBoundingClientRect().top - contract.clientHeight / 5;
    const glide = Math.abs(top) < 3000 && !phone.matches && !matchMedia("(prefers-reduced-motion)").matches;
    contract.scrollBy({ top, behavior: glide ? "smooth" : "instant" });
  };
  const choose = (card) => {
    if (!card || card.matches(".current")) return false;
    $(".card.current")?.classList.remove("current");
    card.classList.add("current");
    return true;
  };
  const follow = (card) => {
    if (!choose(card)) return;
    const link = $("a[data-start]", card);
    link && isHere(link.dataset) ? show(link.dataset) : clear();
  };
  // On a phone the contract covers the findings, so it is a step in the history, and Back closes it.
  const cover = (open) => {
    document.body.classList.toggle("in-contract", open);
    (open ? contract : opener)?.focus({ preventScroll: true });
  };
  const inContract = (open) => {
    if (open === !!$(".in-contract")) return;
    cover(open);
    if (open && !history.state?.inContract) history.pushState({ inContract: true }, "");
    else if (!open && history.state?.inContract) history.back();
  };
  history.scrollRestoration = phone.matches ? "manual" : "auto";
  addEventListener("popstate", ({ state }) => !!state?.inContract === !!$(".in-contract") || cover(!!state?.inContract));

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-start]"), mark = event.target.closest("mark[data-card]");
    if (link || event.target.closest("[href='#contract']")) {
      event.preventDefault();
      if (link && !isHere(link.dataset)) return save().then(() => location.assign(link.href));
      if (link) choose(link.closest(".card")), show(link.dataset);
      if (!event.target.closest(".reading")) opener = event.target.closest("a");
      phone.matches ? inContract(true) : link || contract.focus();
    } else if (mark && getSelection().isCollapsed) {
      const card = document.getElementById(mark.dataset.card);
      inContract(false);
      choose(card);
      clear();
      card.open = true;
      card.scrollIntoView({ block: "nearest" });
    } else follow(event.target.closest(".card[data-verdict]"));
  });
  document.addEventListener("focusin", (event) => follow(event.target.closest(".card[data-verdict]")));
  $("#back").addEventListener("click", () => inContract(false));
  document.addEventListener("keydown", (event) => event.key === "Escape" && $(".in-contract") && inContract(false));

  if (contract.dataset.start) {
    show(contract.dataset);
    if (phone.matches) inContract(true);
  } else if (history.state?.inContract) cover(true);
  else if (!phone.matches && !$("[data-watch]")) follow($("article.card"));
  return () => inContract(false);
}

function askInPlace(form) {
  form.addEventListener("input", (event) => event.target.value || $("#answer").replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const answer = $("#answer");
    answer.textContent = "Reading…";
    try {
      const page = await parse(await post(form.action, form));
      answer.replaceChildren($("#reply", page) ?? $("main p", page));
      $("a[data-start]", answer)?.click();
    } catch {
      answer.textContent = "No answer came. Try again.";
    }
  });
}
