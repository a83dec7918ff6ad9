import { isNode, isScalar, visit } from 'yaml';
import { asCause, because, wording } from './cause.js';
import { offsetOf, type Snag } from './plain-data.js';
import { quote } from './words.js';

const YAML_TYPE = /^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)$/;

/** Finds the texts of which YAML takes a part for its own marks: `!Boss fight`, `&Co camp`, `Room #3`. */
export function findLostText(root: unknown, text: string): { problems: Snag[]; warnings: Snag[] } {
  const problems: Snag[] = [];
  const warnings: Snag[] = [];
  const unused = new Map<string, Snag>();
  if (!isNode(root)) return { problems, warnings };
  visit(root, {
    Alias: (_, { source }) => void unused.delete(source),
    Scalar(_, node) {
      const start = offsetOf(node);
      const { tag, anchor } = node;
      if (tag !== undefined && !YAML_TYPE.test(tag)) {
        const offset = text.lastIndexOf('!', start - 1);
        problems.push({ offset, ...because('yaml.tag') });
      }
      if (node.type !== 'PLAIN') return;
      if (anchor !== undefined) {
        const cause = wording('yaml.anchor', { anchor: quote(`&${anchor}`) });
        unused.set(anchor, { offset: text.lastIndexOf('&', start - 1), ...asCause(cause) });
      }
    },
    Pair(_, { key, value }) {
      const isName = isScalar(key) && /^(name|id)$/i.test(String(key.value));
      const end = isName && isScalar(value) && value.type === 'PLAIN' ? value.range?.[1] : undefined;
      if (end !== undefined && /^ #[^\s#]/.test(text.slice(end, end + 3)))
        warnings.push({
          offset: end + 1,
          ...because('yaml.hash'),
        });
    },
  });
  return { problems, warnings: [...warnings, ...unused.values()] };
}
