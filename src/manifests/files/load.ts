import * as path from 'node:path';
import { FileError } from './file-error';
import { MAX_NESTING } from './limits';
import { displayName, filesAt, readText } from './paths';
import { scalarsAsKubectl } from './scalars';
import { parseYaml } from './yaml-file';
import { InputError } from '../../proxy/input-error';
import { Document, Source } from '../document';
import { FieldPath } from '../schema';
import { closest } from '../spelling';
import { formatPath, isRecord } from '../validate';

/** Gathers documents from any number of places. One that cannot be read is noted, and hides none of the others. */
export class Loader {
  public readonly documents: Document[] = [];
  /** Files, and parts of files, that could not be read. */
  public readonly errors: FileError[] = [];
  /** Keys that are given twice. kubectl takes the last without a word, and so do we, but `check` tells. */
  public readonly repeatedKeys: FileError[] = [];
  private readonly filesRead = new Set<string>();

  constructor(private readonly onFile?: (file: string) => void) {}

  /** Adds a file, a folder, a glob or `-`. A file that is reached twice is read once. */
  public addPath(place: string, base?: string): void {
    this.noting(() => {
      for (const file of filesAt(place, base)) {
        if (this.filesRead.has(path.resolve(file))) continue;
        this.filesRead.add(path.resolve(file));
        this.onFile?.(file);
        this.noting(() => this.addText(displayName(file), readText(file)));
      }
    });
  }

  public addText(file: string, text: string): void {
    this.noting(() => {
      const { readings, repeatedKeys, lineOf } = parseYaml(file, text, scalarsAsKubectl());
      for (const { key, line } of repeatedKeys) {
        this.repeatedKeys.push(new FileError(file, line, `${JSON.stringify(key)} is given twice.`));
      }
      readings[0].forEach((value, index) => this.addValue(value, within({ file, lineOf }, [index])));
    });
  }

  /** Adds an object, or those of a list. Other YAML, such as a values file beside the manifests, is passed over. */
  public addValue(value: unknown, source: Source): void {
    if (Array.isArray(value)) {
      value.forEach((item, index) => this.addValue(item, within(source, [index])));
    } else if (isObject(value) && value.kind.endsWith('List') && 'items' in value && !value.spec) {
      this.addItems(value, source);
    } else if (isObject(value)) {
      this.documents.push({ content: value, source });
    } else if (isRecord(value) && resemblesObject(value)) {
      this.refuse(value, source);
    }
  }

  /** Adds what can only be meant as an object, so that anything else is an error. */
  public addObject(value: unknown, source: Source): void {
    if (isObject(value)) this.addValue(value, source);
    else this.refuse(value, source);
  }

  /** The documents, for a caller that cannot work with a part of them. */
  public allDocuments(): Document[] {
    if (this.errors.length > 0) throw new InputError(this.errors.map((error) => error.message).join('\n'));
    return this.documents;
  }

  /** The items of a typed list, as the API server sends it, do not repeat their kind. */
  private addItems({ apiVersion, kind, items }: KubernetesObject, source: Source): void {
    const implied = kind === 'List' ? {} : { apiVersion, kind: kind.slice(0, -'List'.length) };
    [items ?? []].flat().forEach((item, index) => {
      if (item === null) return;
      this.addObject(isRecord(item) ? { ...implied, ...item } : item, within(source, ['items', index]));
    });
  }

  private refuse(value: unknown, source: Source): void {
    const fields = isRecord(value) ? value : {};
    const missing = typeof fields.apiVersion === 'string' ? 'kind' : 'apiVersion';
    const slip = closest(missing, Object.keys(fields));
    const hint = slip === undefined ? '' : ` Is "${slip}" a slip for it?`;
    const reason = `this is not a Kubernetes object: it has no ${missing}.${hint}`;
    this.errors.push(new FileError(source.file ?? 'manifests', source.lineOf?.([]), reason));
  }

  private noting(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.errors.push(error);
    }
  }
}

type KubernetesObject = Record<string, unknown> & { readonly apiVersion: string; readonly kind: string };

function isObject(value: unknown): value is KubernetesObject {
  return isRecord(value) && typeof value.apiVersion === 'string' && typeof value.kind === 'string';
}

function resemblesObject(value: Record<string, unknown>): boolean {
  return ['apiVersion', 'kind', 'metadata', 'spec'].filter((key) => key in value).length >= 2;
}

/** The source of a part of a document. */
export function within({ file, lineOf }: Source, prefix: FieldPath): Source {
  return { file, lineOf: lineOf && ((field) => lineOf([...prefix, ...field])) };
}

/** Reads files, folders, globs and standard input (`-`). */
export function loadPaths(places: readonly string[], onFile?: (file: string) => void): Loader {
  const loader = new Loader(onFile);
  for (const place of places) loader.addPath(place);
  return loader;
}

/** Takes objects that a program made. A string among them is YAML or JSON text. */
export function loadObjects(objects: readonly unknown[]): Loader {
  const loader = new Loader();
  objects.forEach((object, index) => {
    const file = formatPath(['manifests', index]);
    if (typeof object === 'string') loader.addText(file, object);
    else if (nestsDeeperThan(MAX_NESTING, object)) {
      loader.errors.push(new FileError(file, undefined, `values are nested more than ${MAX_NESTING} levels deep.`));
    } else loader.addObject(object, { file });
  });
  return loader;
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(levels - 1, child));
}
