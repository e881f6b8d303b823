import { t } from '../platform/words.js';
import { nameOf } from '../table/seat.js';
import { definitions, type NinjitsuScene } from './scene.js';

export interface Offer {
  readonly heading: string;
  readonly title: string;
  readonly zone: string;
  /** The legal moves say which of these can be had. */
  readonly ids: readonly string[];
}

/** The cards that the open question is about, unless they are those of the viewer's own hand. */
export function offerTo(scene: NinjitsuScene): Offer | undefined {
  const { question, discards } = scene.table;
  if (question?.seat !== scene.you) return undefined;
  const anyCard = (title: string): Offer => ({
    heading: title,
    title,
    zone: 'offer',
    ids: definitions(scene.cards).map(({ id }) => id),
  });
  const owner = question.kind === 'card' ? question.picking?.of : undefined;
  if (question.kind === 'name')
    return question.naming === 'card' ? anyCard(t('web.ninjitsu.rules.cards')) : undefined;
  if (question.offered === 'deck') return anyCard(t('web.ninjitsu.fromDeck'));
  if (question.offered === 'discards' || owner === null)
    return {
      heading: t('web.ninjitsu.theDiscards'),
      title: t('web.ninjitsu.discards'),
      zone: 'discards',
      ids: discards,
    };
  if (owner === undefined || owner === scene.you) return undefined;
  return anyCard(t('web.ninjitsu.handOf', { player: nameOf(scene, owner) }));
}
