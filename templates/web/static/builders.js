// Wishes and foes, put together from lists. Each becomes a tick of its field.
const RELATIONS = {
  number: ["at least", "at most", "is"],
  choice: ["is", "is not"],
  text: ["is", "is not"],
  list: ["has"],
  flag: ["yes", "no"],
};

function partsOf(builder) {
  return Object.fromEntries([...builder.querySelectorAll("[data-part]")].map((each) => [each.dataset.part, each]));
}

function offer(select, texts) {
  select.replaceChildren(...texts.map((text) => new Option(text)));
  select.hidden = texts.length === 0;
}

function showPartsOfWish(builder) {
  const { name, relation, choice, number } = partsOf(builder);
  const { kind, values = "[]" } = name.selectedOptions[0].dataset;
  offer(relation, RELATIONS[kind] ?? []);
  offer(choice, JSON.parse(values));
  number.hidden = !kind || kind === "flag" || !choice.hidden;
}

// A value is quoted if it has a comma or an "and" of its own.
function wish({ name, relation, choice, number }) {
  const { kind } = name.selectedOptions[0].dataset;
  if (kind === "flag") return relation.value === "yes" ? name.value : `not ${name.value}`;
  const value = choice.hidden ? number.value.trim() : choice.value;
  if (!value) return "";
  const isPlain = !/[,;()]|\b(and|or|not)\b/.test(value);
  return `${name.value} ${relation.value} ${isPlain ? value : JSON.stringify(value)}`;
}

function foe({ name, number }) {
  const copies = number.value.trim();
  return copies && copies !== "1" ? `${name.value} x${copies}` : name.value;
}

export function add(builder) {
  const parts = partsOf(builder);
  const isWish = builder.dataset.builds === "wishes";
  const text = parts.name.value && (isWish ? wish(parts) : foe(parts));
  if (!text) return false;
  const entry = Object.assign(document.createElement("label"), { className: "entry" });
  const tick = { type: "checkbox", name: builder.dataset.key, value: text, checked: true };
  entry.append(Object.assign(document.createElement("input"), tick), text);
  builder.closest(".field").querySelector(".entries").append(entry);
  parts.name.value = parts.number.value = "";
  if (isWish) showPartsOfWish(builder);
  return true;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches('[data-builds="wishes"] [data-part="name"]')) showPartsOfWish(target.parentElement);
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches('[data-part="add"]')) return;
  const { name, number } = partsOf(target.parentElement);
  (add(target.parentElement) || !name.value ? name : number).focus();
});
