import { Injectable } from '@nestjs/common';
import type { Language } from '../../domain/messages/languages.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { GameScenes } from '../games/game-scenes.js';
import { Painter } from './painter.js';

const HOLDER = 'notices';

/** A moment of a game that is not private. */
export interface SharedMoment {
  readonly id: string;
  readonly at: number;
  readonly as?: string;
  readonly language: Language;
}

/** The pictures that go where anyone may see them. They are asked for with no token. */
@Injectable()
export class SharedPictures {
  constructor(
    private readonly scenes: GameScenes,
    private readonly painter: Painter,
    private readonly publicUrl: PublicUrl,
  ) {}

  /** It names its moment, so a service that keeps what it has fetched fetches each new one. */
  urlOf({ id, at, as, language }: SharedMoment): string {
    return this.publicUrl.of(`/v1/games/${id}/picture.png?at=${at}${as ? `&as=${as}` : ''}&lang=${language}`);
  }

  async pngOf({ id, at, as, language }: SharedMoment): Promise<Buffer> {
    const { scene } = await this.scenes.of(id, null, { at, as }, HOLDER, speechOf(language));
    return this.painter.paint({ format: 'png', subject: scene }, HOLDER);
  }
}
