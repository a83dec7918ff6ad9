/** In double quotes a word means the same to a Unix shell and to those of Windows, unless it has one of these. */
const LIVE_IN_QUOTES = /["$`!]/;

function asWord(text: string): string {
  if (/^[\p{L}\p{N}_.,:=+@/\\-]+$/u.test(text)) return text;
  return LIVE_IN_QUOTES.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

/** A command for the user to paste. */
export function commandLine(command: string, file: string, rules: string | undefined): string {
  return `battlechart ${command} ${asWord(file)}${rules === undefined ? '' : ` --rules ${asWord(rules)}`}`;
}
