// The page works without this. With it, jobs and results arrive in place, and nothing typed is lost.
import { add } from "./builders.js";
import { $, forgetUnsent, swapDesk, swapForm } from "./swapping.js";

const POLL = 120; // ms between looks at a job
const WATCH = 700; // ms between looks at the game's files
let latest = 0; // a newer request takes over from an older
let isSending = false;
let isTyping = false; // since the last request
let edition = $("#order").dataset.edition; // of the game's files, when its pages were last asked for

const isBusy = () => isSending || $("#desk").hasAttribute("data-working");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function announce(news) {
  if ($("#news").textContent !== news) $("#news").textContent = news;
}

async function load(url, body) {
  const reply = await fetch(url, body && { method: "POST", body });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return { ok: reply.ok, address: reply.url, page, isWorking: Boolean(page.querySelector("[data-working]")) };
}

// Shows an address, and follows its job to the end. `accepted` is called once the server has taken the request.
async function show(url, { body, accepted, arrived, history: how = "pushState" } = {}) {
  const turn = ++latest;
  isTyping = false;
  isSending = Boolean(body);
  try {
    let reply = await load(url, body);
    if (turn !== latest) return;
    if (!reply.ok) return refuse(reply.page.querySelector("#trouble p").textContent);
    if (reply.address !== location.href) history[how](null, "", reply.address);
    accepted?.();
    swapForm(reply.page);
    swapDesk(reply.page);
    edition = $("#order").dataset.edition;
    isSending = false;
    while (reply.isWorking) {
      announce($("#doing b").textContent);
      await pause(POLL);
      reply = await load(reply.address);
      if (turn !== latest) return;
      if (!reply.ok) return refuse(reply.page.querySelector("#trouble p").textContent);
      if (!reply.isWorking) swapForm(reply.page);
      swapDesk(reply.page);
    }
    document.title = reply.page.title;
    if (!isTyping) arrived?.();
  } catch {
    if (turn === latest) refuse("rulepress does not answer. Start it again; if it is running, choose your file again.");
  } finally {
    if (turn === latest) isSending = false;
  }
}

// The form and the document stay as they are.
function refuse(message) {
  const page = document.implementation.createHTMLDocument();
  page.body.innerHTML = `<main id="desk"><div id="status" data-live>
    <div id="trouble" class="slip trouble" tabindex="-1"><h2>Nothing was changed</h2><p></p></div></div></main>`;
  page.querySelector("p").textContent = message;
  swapDesk(page);
  $("#make").ariaDisabled = null;
  $("#trouble").focus();
}

function focusOn(target) {
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.focus();
}

function arrive(id) {
  const mistake = $(".error:not(:empty)");
  announce($("#trouble") ? $("#trouble").innerText : "The pages are ready.");
  if (!mistake) return focusOn($("#trouble") ?? document.getElementById(id) ?? $("#made"));
  focusOn(document.getElementById(mistake.id.replace(/-error$/, "")));
  mistake.scrollIntoView({ block: "nearest" });
}

function showChosenForm() {
  const form = new FormData($("#order"));
  const address = new URL(location.href);
  for (const name of ["game", "product"]) address.searchParams.set(name, form.get(name));
  show(address, { history: "replaceState" });
}

function send(form, button) {
  if (form.id !== "order") return show(form.action, { body: new FormData(form, button), arrived: () => arrive(button?.id) });
  form.querySelectorAll(".builder").forEach(add); // one that was built, but not added
  function accepted() {
    forgetUnsent();
    $("#desk").scrollIntoView();
  }
  show(form.action, { body: new FormData(form, button), accepted, arrived: arrive });
}

function fileChosen(input) {
  const large = [...input.files].find((file) => file.size > input.dataset.most);
  const slot = document.getElementById(`${input.id}-error`);
  slot.replaceChildren();
  if (large) {
    const item = slot.appendChild(document.createElement("ul")).appendChild(document.createElement("li"));
    announce((item.textContent = `${large.name} is larger than the limit of ${input.dataset.most / 1e6} MB; split it.`));
    input.value = "";
  }
  input.ariaInvalid = large ? "true" : null;
  input.classList.toggle("chosen", input.files.length > 0);
  if (input.files.length === 0) return;
  if (input.id === "open") send(input.form);
  else if (!input.multiple) document.getElementById(`${input.id}-kept`).replaceChildren();
}

async function watchGame() {
  for (;;) {
    await pause(WATCH);
    if (isBusy() || document.hidden) continue;
    const turn = latest;
    const { editions, refresh } = $("#order").dataset;
    const reply = await fetch(editions).catch(() => null);
    const now = reply?.ok ? await reply.text() : edition;
    if (turn !== latest || Number(now) <= Number(edition)) continue;
    edition = now;
    const address = refresh ? refresh + location.search.replace("file=", "showing=") : location.href;
    show(address, { body: refresh && new FormData(), history: "replaceState" });
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.id === "stop") show(event.target.action, { body: new FormData(), history: "replaceState", arrived: arrive });
  else if (!isBusy()) send(event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.type === "file") fileChosen(target);
  else if (target.type === "radio") showChosenForm();
  else if (target.dataset.clears) document.getElementById(target.dataset.clears).value = "";
});

document.addEventListener("click", async (event) => {
  if (event.target.id === "copy") {
    await navigator.clipboard.writeText([...$("#command").children].map((line) => line.textContent).join("\n"));
    announce((event.target.textContent = "Copied"));
  }
  const link = event.target.closest("a[data-visit], a[data-turn], a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hash) { // with no entry in the history, so that Back still goes back
    focusOn(document.getElementById(link.getAttribute("href").slice(1)));
  } else if (link.hasAttribute("data-visit")) {
    show(link.href, { accepted: forgetUnsent, arrived: () => arrive(link.id) });
  } else {
    show(link.href, { history: "replaceState", arrived: () => link.id === "onward" && $("#pages").scrollIntoView() });
  }
});

addEventListener("input", () => (isTyping = true));
addEventListener("popstate", () => show(location.href, { accepted: forgetUnsent, history: "replaceState" }));
if (isBusy()) show(location.href);
watchGame();
