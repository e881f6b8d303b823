import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';
import { exactForm } from '../../../scripts/openapi/exact-form.js';

const known = new Map();

function load(file, closed) {
  const exact = exactForm(JSON.parse(readFileSync(file, 'utf8')));
  const { schemas } = JSON.parse(JSON.stringify(exact), (key, value) => {
    if (key === 'discriminator') return { propertyName: value.propertyName };
    if (value?.discriminator) return { type: 'object', ...value };
    const closes = closed && value?.type === 'object' && value.properties;
    return closes ? { additionalProperties: false, ...value } : value;
  }).components;
  const ajv = new Ajv({ strict: false, discriminator: true, inlineRefs: false, code: { optimize: false } });
  addFormats(ajv);
  return ajv.addSchema({ components: { schemas } }, 'openapi');
}

/**
 * Gives the validator of any schema in an OpenAPI file, by name. It refuses what only a catch-all would take, and
 * a `closed` one also refuses undeclared fields.
 */
export function validatorsOf(file, closed) {
  const key = `${closed} ${file}`;
  return (name) => {
    if (!known.has(key)) known.set(key, load(file, closed));
    return known.get(key).getSchema(`openapi#/components/schemas/${name}`);
  };
}
