import type { CardsParameters } from './parameters/cards.js';
import type { ClubParameters } from './parameters/club.js';
import type { DecksParameters } from './parameters/decks.js';
import type { GamesParameters } from './parameters/games.js';
import type { GuideParameters } from './parameters/guide.js';
import type { NoticesParameters } from './parameters/notices.js';
import type { PicturesParameters } from './parameters/pictures.js';
import type { RecordsParameters } from './parameters/records.js';
import type { ServiceParameters } from './parameters/service.js';
import type { WebParameters } from './parameters/web.js';
import type { WorkshopParameters } from './parameters/workshop.js';

export interface MessageParameters
  extends
    GamesParameters,
    CardsParameters,
    RecordsParameters,
    DecksParameters,
    ServiceParameters,
    NoticesParameters,
    ClubParameters,
    PicturesParameters,
    GuideParameters,
    WorkshopParameters,
    WebParameters {}
