// What generated clients need of the OpenAPI file. This looks at the file alone, and shares no code with its maker.
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';
import { answerSchemas, bodiesOf, everySchema, membersOf, nameIn, resolve } from './openapi-walk.js';

const BY_THE_MAKER = 'src/app/openapi does this for every zod schema and DTO; run `npm run openapi`.';
const RENAME = 'Give it an `id` in its `meta`, or an entry in src/app/openapi/better-names.ts.';

const isCatchAll = (schema) => schema['x-catch-all'] === true;

function* named(document) {
  for (const { schema, where, isNamed } of everySchema(document)) {
    if (!isNamed && (schema.enum || schema.type === 'object' || schema.properties)) {
      yield `${where} is an enum or object without a name. ${BY_THE_MAKER}`;
    }
    if (isNamed && schema.title !== where) yield `${where} needs its name as its \`title\`. ${BY_THE_MAKER}`;
    if (schema.$ref && !resolve(document, schema)) {
      yield `${where} refers to ${schema.$ref}, which is not there. Give that schema an \`id\` in its \`meta\`.`;
    }
  }
}

function* plainNames(document) {
  const seen = new Map();
  for (const name of Object.keys(document.components.schemas)) {
    if (!/^[A-Z][A-Za-z\d]*[A-Za-z]$/.test(name)) yield `${name} is no name in plain words. ${RENAME}`;
    if (document.components.schemas[name].$ref)
      yield `${name} is only a second name. Use the first one's schema.`;
    const twin = seen.get(name.toLowerCase());
    if (twin) yield `${name} and ${twin} would be one file where case does not count. ${RENAME}`;
    seen.set(name.toLowerCase(), name);
  }
}

function* noConstantMembers(document) {
  for (const { schema, where } of everySchema(document)) {
    if (membersOf(schema).some((member) => 'const' in member)) {
      yield `${where} has a constant as a member, which some generators then insist on. Use \`z.enum\`.`;
    }
  }
}

/** Whether a client that tries the members in turn would take a `later` for an `earlier`. */
const readsAs = (earlier, later) =>
  (earlier.required ?? []).every((field) => {
    const [wanted, given] = [earlier.properties[field]?.const, later.properties[field]];
    return given && (wanted === undefined || wanted === given.const);
  });

function* unionsToldApart(document) {
  for (const { schema, where } of everySchema(document)) {
    const objects = membersOf(schema)
      .map((member) => ({ ref: member.$ref, ...resolve(document, member) }))
      .filter(({ properties }) => properties);
    const tag = objects[0]?.required?.find((field) => objects.every((each) => each.properties[field]?.const));
    const { propertyName, mapping = {} } = schema.discriminator ?? {};
    const isMapped = ({ ref, properties }) => ref && mapping[properties[propertyName]?.const] === ref;
    const hasOwnTags =
      new Set(objects.map(({ properties }) => properties[tag]?.const)).size === objects.length;
    if (propertyName || (objects.length > 1 && hasOwnTags)) {
      if (objects.every(isMapped)) continue;
      yield `${where} needs a discriminator that maps each member. Give the union an \`id\` in its \`meta\`.`;
    } else if (objects.some((later, index) => objects.slice(0, index).some((each) => readsAs(each, later)))) {
      yield `${where} has members that cannot be told apart. Give each a constant tag, or the union an \`id\`.`;
    }
  }
}

function* answersOpen(document) {
  for (const { schema, where } of answerSchemas(document)) {
    if (schema.additionalProperties === false)
      yield `${where} is closed, but is in an answer. ${BY_THE_MAKER}`;
  }
}

function* roomToGrow(document) {
  for (const { schema, where, parent } of answerSchemas(document)) {
    const target = schema.$ref && document.components.schemas[nameIn(schema.$ref)];
    if ((target?.enum || target?.discriminator) && !membersOf(parent ?? {}).some(isCatchAll)) {
      yield `${where} is in an answer, but takes no member that ${nameIn(schema.$ref)} may gain. ${BY_THE_MAKER}`;
    }
  }
}

function* examples(document) {
  const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
  const { schemas } = document.components;
  ajv.addSchema({ components: { schemas } }, 'openapi');
  const fix = 'Write one in src/app/openapi/examples.ts, or give the field `examples` in its `meta`.';
  for (const { schema, where, mediaType } of bodiesOf(document)) {
    const hasOne = schemas[nameIn(schema.$ref ?? '')]?.examples?.length;
    if (!hasOne && /[/+]json$/.test(mediaType)) yield `${where} needs a named schema with an example. ${fix}`;
  }
  for (const [name, { examples = [] }] of Object.entries(schemas)) {
    for (const example of examples) {
      if (ajv.validate(`openapi#/components/schemas/${name}`, example)) continue;
      yield `An example of ${name} does not fit it: ${ajv.errorsText(ajv.errors.slice(0, 1))}. ${fix}`;
    }
  }
}

/** Each rule gives a message for each fault of a document. */
export const RULES = {
  named,
  'plain-names': plainNames,
  'no-constant-members': noConstantMembers,
  'unions-told-apart': unionsToldApart,
  'answers-open': answersOpen,
  'room-to-grow': roomToGrow,
  examples,
};

export function faultsIn(document) {
  return Object.entries(RULES).flatMap(([name, rule]) =>
    [...rule(document)].map((fault) => `${name}: ${fault}`),
  );
}
