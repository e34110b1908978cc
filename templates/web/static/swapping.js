// Puts a newer copy of the page in place, and loses nothing that the user has typed, opened or scrolled to.
export const $ = (selector) => document.querySelector(selector);

const sentHtml = new WeakMap(); // as the server gave it, since the user's clicks change an element's own
const unsent = new Map(); // the fields that were touched since the form was sent, by their meaning
const folds = new Map(); // whether the user left each open

export function forgetUnsent() {
  unsent.clear();
}

export function swapDesk(page) {
  $("#desk").toggleAttribute("data-working", page.querySelector("#desk").hasAttribute("data-working"));
  keepingFocus(() => {
    for (const fresh of page.querySelectorAll("[data-live]")) {
      const old = document.getElementById(fresh.id);
      // Only the progress changes within a job's slip, so that Stop holds still.
      const html = fresh.querySelector("#stop")?.form.action ?? fresh.innerHTML;
      if (sentHtml.get(old) === html) continue;
      old.replaceChildren(...fresh.cloneNode(true).childNodes);
      sentHtml.set(old, html);
      reopen(old);
    }
  });
}

export function swapForm(page) {
  const fresh = document.importNode(page.querySelector("#order"), true);
  const top = $(".counter").scrollTop;
  keepingFocus(() => {
    for (const field of fresh.querySelectorAll("[data-meaning]")) {
      if (unsent.has(field.dataset.meaning)) field.replaceWith(unsent.get(field.dataset.meaning));
    }
    reopen(fresh);
    $("#order").replaceWith(fresh);
  });
  $(".counter").scrollTop = top;
}

function reopen(part) {
  for (const fold of part.querySelectorAll("details[id]")) fold.open ||= folds.get(fold.id);
}

function keepingFocus(swap) {
  const focused = document.activeElement;
  swap();
  if (focused === document.activeElement) return;
  (focused.isConnected ? focused : document.getElementById(focused.id))?.focus({ preventScroll: true });
}

document.addEventListener("input", ({ target }) => {
  const field = target.closest("[data-meaning]");
  if (field) unsent.set(field.dataset.meaning, field);
});

document.addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentElement;
  if (fold) folds.set(fold.id, !fold.open);
});
