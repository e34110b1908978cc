// The page works without this. With it, a job's progress and result arrive in place, and nothing typed is lost.
const $ = (selector) => document.querySelector(selector);
let latest = 0;
let typing = false; // since the job was sent

function swap(page, only) {
  for (const fresh of page.querySelectorAll(only ?? "[data-live]")) {
    const old = document.getElementById(fresh.id);
    if (!old || old.innerHTML === fresh.innerHTML) continue;
    const before = old.querySelector("[type=checkbox]");
    old.replaceChildren(...fresh.cloneNode(true).childNodes);
    const after = old.querySelector("[type=checkbox]");
    if (after && after.name === before?.name) after.checked = before.checked;
  }
  for (const slot of document.querySelectorAll(".error")) {
    document.getElementById(slot.id.replace(/-error$/, "")).ariaInvalid = slot.firstChild ? "true" : null;
  }
}

function complain(slot, message) {
  const list = document.createElement("ul");
  list.appendChild(document.createElement("li")).textContent = message;
  slot.replaceChildren(list);
}

function announce(news) {
  if ($("#news").textContent !== news) $("#news").textContent = news;
}

async function load(url, options) {
  const reply = await fetch(url, options);
  return { ok: reply.ok, url: reply.url, page: new DOMParser().parseFromString(await reply.text(), "text/html") };
}

// Shows a job until it ends. `focus` is the id of what should then have the focus.
async function follow(url, options, focus) {
  const turn = ++latest;
  typing = false;
  try {
    for (let first = true; ; first = false) {
      const { ok, page, url: address } = await load(url, first ? options : undefined);
      if (turn !== latest) return;
      const working = page.querySelector("#desk").hasAttribute("data-working");
      $("#desk").toggleAttribute("data-working", working);
      if (!ok) {
        swap(page, "#status");
        return $("#trouble").focus();
      }
      swap(page, first || !working ? undefined : "#progress");
      document.title = page.title;
      if (first && address !== location.href) history.pushState(null, "", address);
      if (first && options?.body?.has?.("game")) {
        // The server has the files now, and offers them again by name.
        for (const input of document.querySelectorAll("[type=file]")) {
          input.value = "";
          input.classList.remove("chosen");
        }
        if (working) $("#desk").scrollIntoView();
      }
      if (!working) return arrive(focus);
      announce($("#doing b").textContent);
      url = address;
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  } catch {
    $("#desk").removeAttribute("data-working");
    $("#status").innerHTML = `<div id="trouble" class="slip trouble" tabindex="-1"><h2>rulepress does not answer</h2>
      <p>Start it again. If it is still running, choose your file again: it may have changed since you chose it.</p></div>`;
    $("#trouble").focus();
  }
}

function arrive(focus) {
  const wrong = $("[aria-invalid]");
  if (wrong?.closest("details")) wrong.closest("details").open = true;
  announce($("#trouble") ? "Nothing was made." : "The pages are ready.");
  if (typing) return;
  const target = wrong?.checkVisibility() ? wrong : ($("#trouble") ?? document.getElementById(focus) ?? $("#made"));
  if (wrong && target === wrong) document.getElementById(`${wrong.id}-error`).scrollIntoView({ block: "nearest" });
  target?.focus();
  if (focus === "pages") $("#pages").scrollIntoView();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const sent = { method: "POST", body: new FormData(event.target, button) };
  if (button?.id === "stop") fetch(event.target.action, sent);
  else if (button?.name !== "number") follow(event.target.action, sent);
  else if (!$("[data-working]")) follow(event.target.action, sent, button.id);
});

document.addEventListener("click", async (event) => {
  const tab = event.target.closest(".tabs a");
  if (tab && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (!$("[data-working]")) follow(tab.href, undefined, tab.id || "pages");
  } else if (event.target.id === "copy") {
    await navigator.clipboard.writeText([...$("#command").children].map((line) => line.textContent).join("\n"));
    announce((event.target.textContent = "Copied"));
  }
});

document.addEventListener("change", ({ target: input }) => {
  if (input.type !== "file") return;
  const [file] = input.files;
  const slot = document.getElementById(`${input.id}-error`);
  const tooLarge = file?.size > input.dataset.most;
  slot.replaceChildren();
  if (tooLarge) {
    complain(slot, `${file.name} is larger than the limit of ${input.dataset.most / 1e6} MB; split it`);
    announce(slot.textContent);
    input.value = "";
  } else if (file) document.getElementById(`${input.id}-kept`).replaceChildren();
  input.ariaInvalid = tooLarge ? "true" : null;
  input.classList.toggle("chosen", input.files.length > 0);
});

addEventListener("input", () => (typing = true));
addEventListener("popstate", () => location.hash || location.reload());
if ($("[data-working]")) follow(location.href);
