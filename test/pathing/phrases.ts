import { mergeTranslations } from '../../model/catalogue.js';
import { FURTHER_MOVEMENT_PHRASES, PLAIN_MOVEMENT_PHRASES } from '../../texts/index.js';

export const { en: movementEn, ru: movementRu } = mergeTranslations(
  PLAIN_MOVEMENT_PHRASES,
  FURTHER_MOVEMENT_PHRASES,
);
