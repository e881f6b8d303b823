import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

function note(uses, elements) {
  const useOf = (name) =>
    uses.get(name) ?? uses.set(name, { kinds: new Set(), choices: new Set(), plurals: [] }).get(name);
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const use = useOf(element.value);
    const forms = Object.keys(element.options ?? {});
    use.kinds.add(element.type === TYPE.plural ? 'number' : TYPE[element.type]);
    if (element.type === TYPE.select) for (const form of forms) use.choices.add(form);
    if (element.type === TYPE.plural) use.plurals.push({ forms, type: element.pluralType });
    note(uses, element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
  }
  return uses;
}

/** By parameter, how an ICU message uses it: its `kinds`, the `choices` of its selects, and its `plurals`. */
export const usesIn = (message) => note(new Map(), parse(message));
