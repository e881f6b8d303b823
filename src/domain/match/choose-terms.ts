import { type Message, say } from '../messages/message.js';
import { rulesetVersions } from '../rules/catalogue.js';
import { faultsOf } from '../rules/faults.js';
import { parseInput } from '../rules/parse-input.js';
import type { Fault, Ruleset } from '../rules/ruleset.js';
import { defaultTerms } from './default-terms.js';
import { termsFaults } from './terms-faults.js';
import type { Terms } from './terms.js';
import { lowestMatchVersion, matchVersions } from './versions.js';

/** What somebody asks of a new game. A version that is left out is the lowest that the rest needs. */
export interface TermsRequest {
  readonly ruleset: string;
  readonly rulesVersion?: number;
  readonly matchVersion?: number;
  readonly options: unknown;
  /** The terms that are taken as they are. */
  readonly given: Partial<Omit<Terms, 'ruleset' | 'rulesVersion' | 'matchVersion' | 'options' | 'decks'>>;
}

/** The decks that a request can name, beside those that ship. */
export interface OwnDecks {
  readonly byName: ReadonlyMap<string, unknown>;
  /** What to say of a name that no deck has. */
  readonly missing: (name: string) => Message;
}

export type Chosen = { readonly terms: Terms } | { readonly faults: Fault[] };

/** The names of all decks that some version of the game would need for these options. */
export function decksNamedIn({ ruleset: id, options }: TermsRequest): string[] {
  const names = (rulesetVersions.get(id) ?? []).flatMap(({ schemas, decks }) => {
    const parsed = parseInput(schemas.options, options);
    return decks && parsed.success ? decks.named(parsed.data) : [];
  });
  return [...new Set(names)];
}

function decksFor({ decks }: Ruleset, options: object, own: OwnDecks): { found: object[]; faults: Fault[] } {
  const [found, faults]: [object[], Fault[]] = [[], []];
  for (const [index, name] of (decks?.named(options) ?? []).entries()) {
    const checked = own.byName.has(name) ? decks?.schema.safeParse(own.byName.get(name)) : undefined;
    const deck = checked ? checked.data : decks?.shipped.get(name);
    if (deck) found.push(deck);
    else if (checked?.error) faults.push(...faultsOf(checked.error, `/decks/${name}`));
    else faults.push({ pointer: `/options/decks/${index}`, detail: own.missing(name) });
  }
  return { found, faults };
}

/** The request under one version of the rules: once for each match version that it leaves open. */
function draftsFor(ruleset: Ruleset, request: TermsRequest, own: OwnDecks): Chosen[] {
  const options = parseInput(ruleset.schemas.options, request.options);
  if (!options.success) return [{ faults: faultsOf(options.error, '/options') }];
  const { found, faults } = decksFor(ruleset, options.data, own);
  if (faults.length > 0) return [{ faults }];
  const terms = { ...defaultTerms(ruleset, options.data), ...request.given, decks: found };
  const possible = matchVersions
    .map(({ version }) => version)
    .filter((version) => version >= lowestMatchVersion(ruleset));
  const versions = request.matchVersion === undefined ? possible : [request.matchVersion];
  return versions.map((matchVersion) => ({ terms: { ...terms, matchVersion } }));
}

/**
 * The terms with the lowest versions on which the request can be played, so that the oldest possible
 * verifier can check the game. If there are none, the answer is what the latest version makes of the
 * request: the faults in its shape, or else terms that creating a game will refuse.
 */
export function chooseTerms(request: TermsRequest, own: OwnDecks): Chosen {
  const versions = rulesetVersions.get(request.ruleset);
  if (!versions) {
    const detail = say('terms.ruleset', { ids: [...rulesetVersions.keys()].join(', ') });
    return { faults: [{ pointer: '/ruleset', detail }] };
  }
  const detail = say('terms.versions', {
    game: versions[0].name,
    versions: versions.map(({ version }) => version).join(', '),
  });
  let latest: Chosen = { faults: [{ pointer: '/rulesVersion', detail }] };
  for (const ruleset of versions) {
    if ((request.rulesVersion ?? ruleset.version) !== ruleset.version) continue;
    for (latest of draftsFor(ruleset, request, own)) {
      if ('terms' in latest && termsFaults(latest.terms).length === 0) return latest;
    }
  }
  return latest;
}
