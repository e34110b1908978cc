// Types into a form as pdf.js's viewer does, saves it, opens the saved file, and prints what each field holds and draws.
// usage: node fill.mjs TOOLS IN.pdf OUT.pdf '{"field": "text" or true}'
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [tools, source, target, entries] = process.argv.slice(2);
const pdfjs = await import(pathToFileURL(`${tools}/node_modules/pdfjs-dist/legacy/build/pdf.mjs`));
const open = (path) => pdfjs.getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise;
const typed = JSON.parse(entries);

const form = await open(source);
for (const field of await (await form.getPage(form.numPages)).getAnnotations()) {
  if (field.fieldName in typed) {
    form.annotationStorage.setValue(field.id, { value: typed[field.fieldName] });
  }
}
writeFileSync(target, await form.saveDocument());

const saved = await open(target);
const page = await saved.getPage(saved.numPages);
const fields = {};
for (const field of await page.getAnnotations()) {
  fields[field.id] = { name: field.fieldName, value: field.fieldValue, tip: field.alternativeText, drawn: "" };
}
const { fnArray, argsArray } = await page.getOperatorList({ intent: "print" });
let current = null;
fnArray.forEach((operator, index) => {
  if (operator === pdfjs.OPS.beginAnnotation) {
    current = fields[argsArray[index][0]];
  } else if (operator === pdfjs.OPS.showText && current) {
    current.drawn += argsArray[index][0].map((glyph) => glyph.unicode ?? "").join("");
  }
});
console.log(JSON.stringify(Object.values(fields)));
