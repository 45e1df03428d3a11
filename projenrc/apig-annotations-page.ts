import { Annotation, DOCUMENTED, UNDOCUMENTED } from '../src/gateways/apig/resources/annotations';
import { IGNORED_ANNOTATIONS } from '../src/gateways/apig/resources/ignored-annotations';
import { groupBy } from '../src/proxy/collections';
import { table } from './markdown';

const REACH = { ingress: 'its Ingress', domain: 'the host', service: 'the Service' };
const LOSSES = { protection: 'error', snippet: 'error', behaviour: 'warning', tuning: 'info' };

const code = (text: string) => `\`${text}\``;

function annotationTable(entries: [string, Annotation][]): string {
  const rows = entries.map(([name, { shared, scope, type, values, description, since, ...rest }]) => [
    code(name),
    shared ? 'yes' : 'no',
    REACH[scope],
    values?.map(code).join(', ') ?? type,
    // The long defaults are lists, which may wrap between items.
    rest.default?.split(/[,:]/).map(code).join(' ') ?? '',
    since ? `${description} From gateway ${since}.` : description,
  ]);
  return table(['annotation', 'nginx prefix', 'reaches', 'value', 'default', 'meaning'], rows);
}

export function apigAnnotationsPage(): string {
  const groups = [...groupBy(Object.entries(DOCUMENTED), ([, { group }]) => group)];
  const ignored = IGNORED_ANNOTATIONS.map(({ names, loses, advice }) => [
    names.map(code).join(', '),
    LOSSES[loses],
    advice,
  ]);
  return `# APIG's annotations

<!-- Generated from the annotation table by \`npx projen pages\`. -->

The reader, the emitter and the checks all work from this table. [APIG](apig.md) says which props write these.

Every annotation works under \`higress.ingress.kubernetes.io/\`, and some under \`nginx.ingress.kubernetes.io/\`,
which then wins. \`higress.io/\` and \`mse.ingress.kubernetes.io/\` are read after those. A value that cannot be read
counts as absent. A \`list\` has commas between its items, and \`lines\` has an item to a line.

## Documented by Alibaba

${groups.map(([group, entries]) => `### ${group}\n\n${annotationTable(entries)}`).join('\n\n')}

## Only in open-source Higress

These are written under \`higress.io/\`, and simulated as Higress reads them. So are the conditions
\`exact-match-header-NAME\`, \`prefix-match-header-NAME\` and \`regex-match-header-NAME\`, and the same with
\`query\` or \`pseudo-header\` for \`header\`.

${annotationTable(Object.entries(UNDOCUMENTED))}

## Ignored annotations of ingress-nginx

${table(['annotations', 'finding', 'on APIG'], ignored)}
`;
}
