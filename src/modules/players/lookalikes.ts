import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';
import { botName, ERASED_NAME, playerName, type PlayerNames } from '../../domain/match/names.js';
import { BOT_LEVELS } from '../../domain/match/terms.js';
import { LANGUAGES } from '../../domain/messages/languages.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { range } from '../../domain/rules/lists.js';
import { MAX_SEATS } from '../../domain/rules/schema.js';

// Anyone may take any name. Where two would pass for each other, each gets a tag from the random end of its id.

const SHORTEST_TAG = 4;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** A name may be made to end like another's tag. */
const TAGS = /(#[^#]{0,16})+$/u;

/** The skeleton of Unicode's UTS 39, without case, spaces or tags. Names that look alike have the same. */
const skeletons = new LRUCache<string, string>({
  max: 20_000,
  memoMethod: (name) => {
    const plain = unhomoglyph(name.normalize('NFKD').replace(UNSEEN, ''));
    // A capital I is like l, and also the same letter as i.
    return unhomoglyph(plain.toLowerCase()).normalize('NFD').replaceAll('i', 'l').replace(TAGS, '');
  },
});

const skeletonOf = (name: string): string => skeletons.memo(name);

let ownSkeletons: ReadonlySet<string> | undefined;

/** The names that the service itself gives, in every language. */
function isOneOfOurs(name: string): boolean {
  ownSkeletons ??= new Set(
    [
      playerName(ERASED_NAME),
      ...BOT_LEVELS.flatMap((level) => range(MAX_SEATS).map((seat) => botName(level, seat))),
    ].flatMap((text) => LANGUAGES.map((language) => skeletonOf(speechOf(language).text(text)))),
  );
  return ownSkeletons.has(skeletonOf(name));
}

function tagged(id: string, name: string, rivals: readonly string[] = []): string {
  let length = SHORTEST_TAG;
  while (rivals.some((rival) => rival.endsWith(id.slice(-length)))) length++;
  return `${name} #${id.slice(-length)}`;
}

/** The name as it is shown anywhere. Nobody passes for a bot or for an erased player. */
export function shownName(id: string, name: string): string {
  return isOneOfOurs(name) ? tagged(id, name) : name;
}

/** The names of players who are shown together. */
export function toldApart(ids: readonly string[], nameOf: PlayerNames): PlayerNames {
  const looks = ids.map((id) => skeletonOf(nameOf(id)));
  if (looks.every((look, index) => looks.indexOf(look) === index)) return nameOf;
  return (id) => {
    const name = nameOf(id);
    if (name === ERASED_NAME) return name;
    const look = looks[ids.indexOf(id)];
    const rivals = ids.filter(
      (other, index) => other !== id && looks[index] === look && nameOf(other) !== ERASED_NAME,
    );
    return rivals.length > 0 && !name.endsWith(`#${id.slice(-SHORTEST_TAG)}`)
      ? tagged(id, name, rivals)
      : name;
  };
}
