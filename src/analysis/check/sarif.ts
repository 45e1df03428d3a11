import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CheckResult, Finding } from './finding';

/** SARIF 2.1.0, which code scanning services and editors read. */
export function sarifOf({ findings, waived }: CheckResult, version: string) {
  const all = [...findings, ...waived];
  const rules = [...new Map(all.map((finding) => [finding.code, finding])).values()].map((finding) => ({
    id: finding.code,
    shortDescription: { text: finding.effect },
    help: { text: finding.fix },
    defaultConfiguration: { level: levelOf(finding) },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'cdk8s-gateway', version, rules } }, results: all.map(resultOf) }],
  };
}

function levelOf({ severity }: Finding): string {
  return severity === 'info' ? 'note' : severity;
}

function resultOf(finding: Finding) {
  const { code, message, object, file, line, effect, fix, waiver } = finding;
  const location = {
    physicalLocation: file && { artifactLocation: { uri: uriOf(file) }, region: line && { startLine: line } },
    logicalLocations: object && [{ fullyQualifiedName: object, kind: 'resource' }],
  };
  // In a SARIF message, [text](target) is a link.
  const text = message.replace(/[\\[\]]/g, '\\$&').replace(/(?<![.?])$/, '.');
  return {
    ruleId: code,
    level: levelOf(finding),
    message: { text: `${text} ${effect} ${fix}` },
    locations: file || object ? [location] : undefined,
    suppressions: waiver && [{ kind: 'inSource', justification: waiver }],
  };
}

/** Relative to the working folder where the file is inside it, since that is how services find it in a repository. */
function uriOf(file: string): string {
  const relative = path.relative('.', file);
  if (relative.startsWith('..') || path.isAbsolute(relative)) return pathToFileURL(file).href;
  return relative.split(path.sep).map(encodeURIComponent).join('/');
}
