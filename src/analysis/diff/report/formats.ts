import { Change, ChangeKind, DiffReport } from '../change';
import { describeDifference, HEADINGS } from './wording';
import { counted } from '../../../manifests/spelling';
import { groupBy } from '../../../proxy/collections';
import { printable } from '../../../simulator/describe';

const MOST_LISTED = 5;
/** GitHub takes 65,536 characters in a comment. */
const LONGEST_MARKDOWN = 60_000;
const SERIOUS = [ChangeKind.DESTROYED, ChangeKind.PROTECTION_LOST, ChangeKind.NO_LONGER_SERVED];

export type Paint = (part: 'serious' | 'heading' | 'detail', text: string) => string;

export function diffText(report: DiffReport, paint: Paint = (_, text) => text): string {
  const sections = [...groupBy(report.changes, ({ kind }) => kind)].map(([kind, changes]) => [
    paint(SERIOUS.includes(kind) ? 'serious' : 'heading', HEADINGS[kind]),
    ...changes.flatMap((change) => [
      `  ${printable(change.summary)}`,
      ...detailsOf(change).map(([label, text]) => `    ${paint('detail', printable(`${label} ${text}`))}`),
    ]),
  ]);
  const notes = report.notes.length > 0 ? [['Notes', ...report.notes.map((note) => `  ${printable(note)}`)]] : [];
  return [...sections, ...notes, [tallyOf(report)]].map((lines) => lines.join('\n')).join('\n\n');
}

/** For a comment on a pull request. Everything from the manifests is in a code span, so none of it is markup. */
export function diffMarkdown(report: DiffReport): string {
  const blocks = [`### Gateway diff: ${tallyOf(report)}`];
  let room = LONGEST_MARKDOWN;
  for (const [index, change] of report.changes.entries()) {
    const details = detailsOf(change).map(([label, text]) => `  - ${label} ${code(text)}`);
    const item = [`- ${code(change.summary)}`, ...details].join('\n');
    room -= item.length;
    if (room < 0) {
      blocks.push(`And ${report.changes.length - index} more, which \`cdk8s-gateway diff\` lists.`);
      break;
    }
    if (change.kind !== report.changes[index - 1]?.kind) blocks.push(`#### ${HEADINGS[change.kind]}`);
    blocks.push(item);
  }
  if (report.notes.length > 0)
    blocks.push(
      '#### Notes',
      listed(report.notes)
        .map((note) => `- ${code(note)}`)
        .join('\n'),
    );
  return blocks.join('\n\n');
}

function detailsOf({ id, summary, differences, settings, causes, routes }: Change): [label: string, text: string][] {
  const rest = differences
    .filter(({ aspect }) => aspect !== 'answer')
    .map(describeDifference)
    .filter((text) => !summary.endsWith(text));
  const labelled = (label: string, texts: readonly string[]) =>
    listed(texts).map((text): [string, string] => [label, text]);
  return [
    ...labelled('and', rest),
    ...labelled('on', routes),
    ...labelled('setting', settings),
    ...labelled('from', causes),
    ['id', id],
  ];
}

function listed(texts: readonly string[]): readonly string[] {
  return texts.length > MOST_LISTED + 1
    ? [...texts.slice(0, MOST_LISTED), `${texts.length - MOST_LISTED} more`]
    : texts;
}

function tallyOf({ changes, accepted }: DiffReport): string {
  const found = changes.length === 0 ? 'No change found' : counted(changes.length, 'change');
  return `${found}${accepted.length > 0 ? `, and ${accepted.length} accepted` : ''}.`;
}

function code(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}
