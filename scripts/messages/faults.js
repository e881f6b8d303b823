import { usesIn } from './uses.js';

const listed = (items) => [...items].sort().join(', ') || 'none';

function pluralFaults(language, { countsChangeNouns }, use, english) {
  if (countsChangeNouns && english.plurals.length > 0 && use.plurals.length === 0) return ['needs a plural'];
  return use.plurals.flatMap(({ forms, type }) => {
    const needed = listed(new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories);
    const given = listed(forms.filter((form) => !form.startsWith('=')));
    return given === needed ? [] : [`has the plural forms ${given}, and needs ${needed}`];
  });
}

function messageFaults(language, facts, message, inEnglish) {
  const [uses, english] = [usesIn(message), usesIn(inEnglish)];
  if (listed(uses.keys()) !== listed(english.keys())) {
    return [`has the parameters ${listed(uses.keys())}, and English has ${listed(english.keys())}`];
  }
  return [...uses].flatMap(([name, use]) => {
    const differences = ['kinds', 'choices']
      .map((what) => [what, listed(use[what]), listed(english.get(name)[what])])
      .filter(([, ours, theirs]) => ours !== theirs)
      .map(([what, ours, theirs]) => `has the ${what} ${ours}, and English has ${theirs}`);
    return [...differences, ...pluralFaults(language, facts, use, english.get(name))].map(
      (fault) => `{${name}} ${fault}`,
    );
  });
}

/** How the catalogues, given by language, differ from the English one. */
export function catalogueFaults(catalogues, factsByLanguage) {
  const { en } = catalogues;
  return Object.entries(catalogues).flatMap(([language, catalogue]) =>
    Object.keys({ ...en, ...catalogue }).flatMap((key) => {
      const where = `${language} ${key}:`;
      if (!(key in catalogue)) return [`${where} is missing`];
      if (!(key in en)) return [`${where} is not in English`];
      try {
        return messageFaults(language, factsByLanguage[language], catalogue[key], en[key]).map(
          (fault) => `${where} ${fault}`,
        );
      } catch (error) {
        return [`${where} is no ICU message (${error.message})`];
      }
    }),
  );
}

/** A key is used where it stands in quotes, or where a template begins with all of it up to its last dot. */
export function unusedKeys(keys, source) {
  const isUsed = (key) =>
    source.includes(`'${key}'`) ||
    source.includes(`"${key}"`) ||
    source.includes(`\`${key.replace(/[^.]*$/, '')}\${`);
  return keys.filter((key) => !isUsed(key)).map((key) => `${key}: is not used`);
}
