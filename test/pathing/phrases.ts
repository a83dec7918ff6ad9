import { furtherEn, plainEn } from '../../model/movement/phrases.en.js';
import { furtherRu, plainRu } from '../../model/movement/phrases.ru.js';

export const movementEn = { ...plainEn, ...furtherEn };
export const movementRu = { ...plainRu, ...furtherRu };
