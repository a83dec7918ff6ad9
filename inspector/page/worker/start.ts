import { must } from '../../../model/json.js';

let scriptUrl: string | undefined;

/** The page is one file, so its worker is made from the page's own script. */
export function startWorker(): Worker {
  const code = must(document.getElementById('code')?.textContent, "the page's script");
  scriptUrl ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  return new Worker(scriptUrl);
}
