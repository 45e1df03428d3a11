import { findingsByTable } from '../src/analysis/check/findings';
import { FindingKind } from '../src/manifests/findings';

const HEADINGS = new Map([
  ['common', 'On any gateway'],
  ['analysis', 'About the input as a whole'],
]);

const INTRODUCTION = `# Findings

<!-- Generated from the findings tables by \`npx projen pages\`. -->

\`cdk8s-gateway check\`, \`Check\` and synth all report these. A code never changes its meaning.

| severity | meaning | result |
| --- | --- | --- |
| error | protection is lost, or something is not served | \`check\` exits 1, and synth fails |
| warning | it works, but likely not as its author thinks | fails only \`check --strict\` |
| info | worth knowing | never fails |

An object waives a finding with an annotation that gives the reason. A waiver with no reason waives nothing.

\`\`\`yaml
metadata:
  annotations:
    cdk8s-gateway/waive.missing-service: The billing chart installs it.
\`\`\`

Each code has a faulty and a fixed example under [test/findings](../test/findings), which its name links to.
`;

export function findingsPage(): string {
  const sections = [...findingsByTable()].map(([table, kinds]) =>
    [
      `## ${HEADINGS.get(table) ?? `\`${table}\``}`,
      '',
      '| code | severity | effect | fix |',
      '| --- | --- | --- | --- |',
      ...kinds.map((kind) => rowOf(table, kind)),
      '',
    ].join('\n'),
  );
  return [INTRODUCTION, ...sections].join('\n');
}

function rowOf(table: string, { code, severity, effect, fix }: FindingKind): string {
  const cell = (text: string) => text.replace(/[\\|*<$]/g, '\\$&');
  return `| [\`${code}\`](../test/findings/${table}/${code}.yaml) | ${severity} | ${cell(effect)} | ${cell(fix)} |`;
}
