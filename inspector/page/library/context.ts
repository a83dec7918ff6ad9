import { createContext, useContext } from 'react';
import { must } from '../../../model/json.js';
import type { Library } from './library.js';

export const LibraryContext = createContext<Library | undefined>(undefined);

export function useLibrary(): Library {
  return must(useContext(LibraryContext), "the user's scenarios");
}
