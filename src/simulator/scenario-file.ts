import * as path from 'node:path';
import { Document } from '../manifests/document';
import { FileError, formatLine } from '../manifests/files/file-error';
import { Loader, within } from '../manifests/files/load';
import { displayName, filesAt, readText } from '../manifests/files/paths';
import { readScalar, scalarsAsKubectl, scalarsAsTyped } from '../manifests/files/scalars';
import { parseYaml } from '../manifests/files/yaml-file';
import { FieldPath } from '../manifests/schema';
import { formatPath, isRecord, Problem, validate } from '../manifests/validate';
import { InputError } from '../proxy/input-error';
import { SCENARIO, Step } from './scenario-schema';
import { World } from './world';

const MOST_PROBLEMS_LISTED = 20;

export interface Scenario {
  readonly file: string;
  readonly name?: string;
  readonly documents: readonly Document[];
  readonly world: World;
  readonly steps: readonly Step[];
  lineOf(field: FieldPath): number | undefined;
}

export function readScenario(file: string): Scenario {
  return parseScenario(displayName(file), readText(file));
}

/** Inline manifests are read as kubectl reads them. All else keeps the text as typed, so `on` and `1.10` stay so. */
export function parseScenario(file: string, text: string): Scenario {
  const parsed = parseYaml(file, text, scalarsAsTyped(), scalarsAsKubectl());
  const [asTyped, asKubectl] = parsed.readings;
  const [index, second] = asTyped.flatMap((document, position) => (document === null ? [] : position));
  if (index === undefined) throw new FileError(file, undefined, 'this file is empty.');
  const source = within({ file, lineOf: parsed.lineOf }, [index]);
  const lineOf = source.lineOf!;

  if (isManifest(asTyped[index])) {
    throw new FileError(file, lineOf([]), 'this is a manifest. A scenario lists it under "manifests", beside "steps".');
  }
  if (second !== undefined) throw new FileError(file, parsed.lineOf([second]), 'a file holds one scenario only.');
  const [repeated] = parsed.repeatedKeys;
  if (repeated) throw new FileError(file, repeated.line, `"${repeated.key}" is given twice.`);

  const { value, problems } = validate(SCENARIO, asTyped[index], { strictNulls: true, readScalar });
  if (problems.length > 0) {
    const located = ({ path: field, message }: Problem) =>
      `${formatLine(file, lineOf(field))}: ${formatPath(field) || 'a scenario'} ${message}`;
    throw new InputError(problems.slice(0, MOST_PROBLEMS_LISTED).map(located).join('\n'));
  }

  const { $schema: _schema, source: _source, name, manifests, steps, ...world } = value;
  const inline = [(asKubectl[index] as { manifests: unknown }).manifests].flat();
  const loader = new Loader();
  [manifests].flat().forEach((entry, position) => {
    if (typeof entry === 'string') loader.addPath(entry, path.dirname(file));
    else loader.addObject(inline[position], within(source, ['manifests', position]));
  });
  return { file, name, documents: loader.allDocuments(), world, steps, lineOf };
}

/**
 * The scenario files at a place. In a folder or under a glob, manifests are passed over, and so is any file or
 * folder whose name starts with `_`.
 */
export function scenarioFilesAt(place: string): string[] {
  const files = filesAt(place);
  if (files.length === 1 && files[0] === place) return files;
  const isShared = (file: string) => path.relative(place, file).split(path.sep).some((part) => part.startsWith('_'));
  const scenarios = files.filter((file) => !isShared(file) && !/^ {0,4}"?apiVersion"?:/m.test(headOf(file)));
  if (scenarios.length === 0) throw new FileError(place, undefined, 'there is no scenario file here.');
  return scenarios;
}

/** A file up to its inline manifests, whose `apiVersion` does not make it a manifest itself. */
function headOf(file: string): string {
  return readText(file).split(/\bmanifests"?:/, 1)[0];
}

function isManifest(value: unknown): boolean {
  return isRecord(value) && 'apiVersion' in value && 'kind' in value;
}
