import * as path from 'node:path';
import { Document } from '../manifests/document';
import { FileError, formatLine } from '../manifests/files/file-error';
import { Loader, within } from '../manifests/files/load';
import { displayName, filesAt, readText } from '../manifests/files/paths';
import { readScalar, scalarsAsKubectl, scalarsAsTyped } from '../manifests/files/scalars';
import { parseYaml } from '../manifests/files/yaml-file';
import { FieldPath, Schema } from '../manifests/schema';
import { formatPath, isRecord, Problem, validate } from '../manifests/validate';
import { InputError } from '../proxy/input-error';
import { SCENARIO, Step } from './scenario-schema';
import { WORLD, World } from './world';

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

export function parseScenario(file: string, text: string): Scenario {
  const { value, asKubectl, source } = parseOwnFile(SCENARIO, file, text);
  const { $schema: _schema, source: _source, name, manifests, steps, ...world } = value;
  const inline = [(asKubectl as { manifests: unknown }).manifests].flat();
  const loader = new Loader();
  [manifests].flat().forEach((entry, position) => {
    if (typeof entry === 'string') loader.addPath(entry, path.dirname(file));
    else loader.addObject(inline[position], within(source, ['manifests', position]));
  });
  return { file, name, documents: loader.allDocuments(), world, steps, lineOf: source.lineOf! };
}

/** Reads a file that has only the keys of a scenario which describe the cluster. */
export function readWorld(file: string): World {
  return parseOwnFile(WORLD, displayName(file), readText(file)).value;
}

/** Text stays as it was typed, `on` and `1.10` included. Only inline manifests need kubectl's reading. */
export function parseOwnFile<T>(schema: Schema<T>, file: string, text: string) {
  const { readings, repeatedKeys, lineOf } = parseYaml(file, text, scalarsAsTyped(), scalarsAsKubectl());
  const [asTyped, asKubectl] = readings;
  const [repeated] = repeatedKeys;
  const [index, second] = asTyped.flatMap((document, position) => (document === null ? [] : position));
  if (index === undefined) throw new FileError(file, undefined, 'this file is empty.');
  if (isManifest(asTyped[index])) {
    throw new FileError(file, lineOf([index]), 'this is a manifest. A scenario lists it under "manifests".');
  }
  if (second !== undefined) throw new FileError(file, lineOf([second]), 'this file must hold one document only.');
  if (repeated) throw new FileError(file, repeated.line, `${JSON.stringify(repeated.key)} is given twice.`);

  const { value, problems } = validate(schema, asTyped[index], { strictNulls: true, readScalar });
  if (problems.length > 0) {
    const located = ({ path: field, message }: Problem) =>
      `${formatLine(file, lineOf([index, ...field]))}: ${formatPath(field) || 'the document'} ${message}`;
    throw new InputError(problems.slice(0, MOST_PROBLEMS_LISTED).map(located).join('\n'));
  }
  return { value, asKubectl: asKubectl[index], source: within({ file, lineOf }, [index]) };
}

/**
 * The scenario files at a place. In a folder or under a glob, manifests are passed over, and so is any file or
 * folder whose name starts with `_`.
 */
export function scenarioFilesAt(place: string): string[] {
  const files = filesAt(place);
  if (files.length === 1 && files[0] === place) return files;
  const isShared = (file: string) =>
    path
      .relative(place, file)
      .split(path.sep)
      .some((part) => part.startsWith('_'));
  const scenarios = files.filter((file) => !isShared(file) && !/^[ \t{[]{0,4}"?apiVersion"?:/m.test(headOf(file)));
  if (scenarios.length === 0) throw new FileError(place, undefined, 'there is no scenario file here.');
  return scenarios;
}

/** A file up to its inline manifests, whose `apiVersion` does not make it a manifest itself. */
function headOf(file: string): string {
  try {
    return readText(file).split(/\bmanifests"?:/, 1)[0];
  } catch (error) {
    // It is then taken for a scenario, and reported as one without hiding the others.
    if (error instanceof FileError) return '';
    throw error;
  }
}

function isManifest(value: unknown): boolean {
  return isRecord(value) && 'apiVersion' in value && 'kind' in value;
}
