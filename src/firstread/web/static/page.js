"use strict";
// Every page works without this. It adds autosave, scrolling and answers in place.
document.documentElement.classList.add("js");
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const post = (url, form, options) => fetch(url, { method: "POST", body: new URLSearchParams(new FormData(form)), ...options });
const parse = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (event.submitter?.formMethod === "dialog" || (question && !confirm(question))) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

addEventListener("DOMContentLoaded", () => {
  const form = $("#decision[data-draft]");
  const save = form ? autosave(form) : async () => {};
  if (form) markDecided(form);
  if ($(".contract")) {
    const leaveContract = followFindings(save);
    askInPlace($("#ask"));
    if (form) raiseFromSelection(form, leaveContract);
  }
  if (form) restoreUnsaved(form);
  const watched = $("[data-watch]")?.dataset;
  if (watched) {
    keepPlace(watched.watch);
    if (!$(".high[role=alert]")) watch(watched);  // a reload would wipe the refusal, or send its form again
  }
});

// A running review's page reloads as each finding arrives, and the reader keeps their place.
const panes = () => $$(".findings, .contract");

function keepPlace(key) {
  const tops = JSON.parse(sessionStorage.getItem(key) ?? "[]");
  sessionStorage.removeItem(key);
  tops.forEach((top, index) => top && panes()[index]?.scrollTo(0, top));
}

function watch({ watch: url, stamp }, wait = 700) {
  setTimeout(async () => {
    try {
      const reply = await fetch(url);
      const isBusy = $(".pick :checked, dialog[open]") || document.activeElement.matches("[role=search] :not(a), .tools *");
      if (reply.status < 500 && !isBusy && (await reply.json()).stamp !== stamp) {
        sessionStorage.setItem(url, JSON.stringify(panes().map((pane) => pane.scrollTop)));
        return location.reload();
      }
    } catch { /* offline for now: ask again */ }
    watch({ watch: url, stamp }, Math.min(wait * 1.3, 10000));
  }, wait);
}
