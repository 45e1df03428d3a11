import { SeriesOptions } from './api/request';
import { SendResult } from './api/result';
import { indented, printable } from './describe';
import { Expected } from './expectation-schema';
import { failuresOf } from './expectations';
import { explanationOf, maskFor } from './explanation';
import { errorNotes } from './manifest-notes';
import { shortened } from './mask';
import { Request } from './request';
import { Session } from './session';

export interface Trial extends SeriesOptions {
  readonly request: Request;
  readonly repeat?: number;
  readonly expect?: Expected;
}

export interface Verdict {
  /** Such as `GET http://shop.example.com/ ×5`. */
  readonly title: string;
  readonly observed: SendResult[];
  readonly failures: string[];
  /** For a trial that failed: what was expected, what happened, and the trace. */
  readonly report?: string;
}

/** Sends a request or a series, and judges it. Both the API and scenario files come through here. */
export function verify(session: Session, trial: Trial): Verdict {
  const { request, repeat = 1, expect } = trial;
  const { results, visits } = session.sendMany(request, repeat, trial, expect !== undefined);
  const maskAt = (index: number) => maskFor(session, visits[index] ?? visits[0]);
  const url = shortened(maskAt(0).text(request.url));
  const title = printable(`${request.method ?? 'GET'} ${url}${repeat > 1 ? ` ×${repeat}` : ''}`);
  const unmet = failuresOf(expect ?? {}, results, maskAt);
  const failures = unmet.map(({ text }) => printable(text));
  if (failures.length === 0) return { title, observed: results, failures };

  const shown = unmet.find(({ index }) => index !== undefined && index < visits.length)?.index ?? 0;
  const paragraphs = [
    failures,
    expect && repeat > 1 ? [`The way of request ${shown + 1} of ${repeat}:`] : [],
    expect ? explanationOf(session, visits[shown]) : [],
    errorNotes(session.compilation),
  ];
  const report = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
  return { title, observed: results, failures, report };
}

export function indentedText(text: string): string {
  return indented(text.split('\n')).join('\n');
}
