import { formatLine } from '../../manifests/files/file-error';
import { counted } from '../../manifests/spelling';
import { groupBy } from '../../proxy/collections';
import { printable } from '../../simulator/describe';
import { CheckResult, Finding, Severity } from './finding';

const MOST_MESSAGES = 10;
const MOST_PLACES = 3;
const NOUNS = { error: 'error', warning: 'warning', info: 'note' };

export interface TextOptions {
  /** List every place, and the findings that are waived. */
  readonly all?: boolean;
  paint?(part: Severity | 'place', text: string): string;
}

/** A group for each code, so that one mistake in 200 objects is told once. */
export function checkText(result: CheckResult, options: TextOptions = {}): string {
  const groups = [...groupBy(result.findings, ({ code }) => code).values()].map((group) => groupLines(group, options));
  const waivers = result.waived.map((each) => `  ${each.code}: ${placeOf(each)}: ${each.waiver}`).map(printable);
  const waived = options.all && waivers.length > 0 ? [['waived', ...waivers]] : [];
  return [...groups, ...waived, [summaryOf(result)]].map((lines) => lines.join('\n')).join('\n\n');
}

function groupLines(findings: readonly Finding[], { all, paint = (_, text) => text }: TextOptions): string[] {
  const [{ code, severity, effect, fix }] = findings;
  const messages = [...groupBy(findings, ({ message }) => message)];
  const shown = all ? messages : messages.slice(0, MOST_MESSAGES);
  const lines = shown.flatMap(([message, alike]) => {
    const places = alike.map(placeOf).filter(Boolean);
    const listed = all || places.length <= MOST_PLACES + 1 ? places : places.slice(0, MOST_PLACES);
    return [
      `  ${printable(message)}`,
      ...listed.map((place) => `    ${paint('place', printable(place))}`),
      ...(listed.length < places.length ? [`    and ${places.length - listed.length} more (--all lists them)`] : []),
    ];
  });
  const hidden = findings.length - shown.reduce((total, [, alike]) => total + alike.length, 0);
  return [
    paint(severity, `${severity} ${code}`) + (findings.length > 1 ? ` (${findings.length})` : ''),
    ...lines,
    ...(hidden > 0 ? [`  and ${hidden} more (--all lists them)`] : []),
    `  Effect: ${effect}`,
    `  Fix: ${fix}`,
  ];
}

function placeOf({ file, line, constructPath, object }: Finding): string {
  return [constructPath ?? (file && formatLine(file, line)), object].filter(Boolean).join('  ');
}

function summaryOf({ findings, waived, gateways, objectCount, routeCount }: CheckResult): string {
  const tally = ([severity, noun]: [string, string]) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, noun)] : [];
  };
  const verdict = Object.entries(NOUNS).flatMap(tally).join(', ') || 'No findings';
  const waivers = waived.length > 0 ? `, ${waived.length} waived,` : '';
  const served = gateways.length > 0 ? `; ${counted(routeCount, 'route')} served by ${gateways.join(' and ')}` : '';
  return `${verdict}${waivers} in ${counted(objectCount, 'object')}${served}.`;
}
