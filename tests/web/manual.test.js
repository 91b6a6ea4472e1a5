// Holds the manual's lists of requests and events to the schemas that heel makes from its structs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "./served.js";

const PAGES = { Request: "docs/reference/requests.md", Event: "docs/reference/events.md" };

/** As the pages' column "Type" words it. */
function typeOf(schema) {
  if ("const" in schema) return typeof schema.const;
  if (schema.type === "array" || schema.$ref) return schema.type ?? "object";
  return [schema.type].flat().join(" or ");
}

/** Each field by its path, such as `damage[].amount`. A named schema, such as a pending request, is not entered. */
function fieldsOf(schema, path = "") {
  if (schema.items) return fieldsOf(schema.items, `${path}[]`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = path ? `${path}.${key}` : key;
    return [[name, { type: typeOf(field), required: schema.required?.includes(key) ?? false }], ...fieldsOf(field, name)];
  });
}

/** The parts of a text under the headings of one level, by title. */
function sections(text, marks) {
  const parts = text.split(`\n${marks} `).slice(1).map((part) => [part.slice(0, part.indexOf("\n")), part]);
  assert.equal(new Map(parts).size, parts.length, "a heading is repeated");
  return new Map(parts);
}

/** The fields in a part's table. A row may name several, and leaves the type empty if theirs differ. */
function rowsOf(part) {
  return [...part.matchAll(/^\| (`.*?) \| ?(.*?) \| (yes|no) \|/gm)].flatMap(([, names, type, required]) =>
    [...names.matchAll(/`(.+?)`/g)].map(([, name]) => [name, { type, required: required === "yes" }]));
}

/** The fields of each type that a page gives a rule set. A later row stands in for an earlier one. */
function documented(page, rules) {
  const parts = sections(readFileSync(page, "utf8"), "##");
  const common = new Map(rowsOf(parts.get("Common fields")));
  // The table of common fields has `durable`, but only an event that says so has it.
  const durable = ["durable", "seq", "account"].map((name) => [name, { ...common.get(name), required: true }]);
  common.delete("durable");
  const types = new Map();
  for (const [title, part] of ["Every rule set", `\`${rules}\``].flatMap((name) => [...sections(parts.get(name), "###")])) {
    const type = /^`(\w+)`$/.exec(title)?.[1];
    const implied = /This\s+event\s+is\s+durable/.test(part) ? durable : [];
    if (type) types.set(type, new Map([...(types.get(type) ?? common), ...implied, ...rowsOf(part)]));
  }
  return types;
}

function* missing(kind, code, page) {
  for (const name of code.keys()) if (!page.has(name)) yield `${kind}${name} is in the code and not on the page`;
  for (const name of page.keys()) if (!code.has(name)) yield `${kind}${name} is on the page and not in the code`;
}

function* differences(code, page) {
  yield* missing("", code, page);
  for (const [type, fields] of code) {
    if (!page.has(type)) continue;
    yield* missing(`${type}.`, fields, page.get(type));
    for (const [name, field] of fields) {
      const row = page.get(type).get(name) ?? field;
      if (row.required !== field.required) yield `${type}.${name} is ${field.required ? "required" : "optional"} in the code`;
      if (row.type && row.type !== field.type) yield `${type}.${name} has the type "${field.type}" in the code`;
    }
  }
}

for (const rules of ["osrs", "shop", "minis", "taming"]) {
  test(`the manual lists the requests and events of ${rules}`, async (t) => {
    const heel = await serve(t, { worldFile: `examples/${rules}/world.yaml` });
    const { schemas } = (await (await heel.fetch("/openapi.json")).json()).components;
    const found = Object.entries(PAGES).flatMap(([union, page]) => {
      const code = new Map(Object.entries(schemas[union].discriminator.mapping)
        .map(([type, reference]) => [type, new Map(fieldsOf(schemas[reference.split("/").at(-1)]))]));
      return [...differences(code, documented(page, rules))].map((difference) => `${page}: ${difference}`);
    });
    assert.deepEqual(found, []);
  });
}
