import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as spec from '@jsii/spec';
import { describe, expect, test } from 'vitest';
import tasks from '../../.projen/tasks.json';
// jsii only warns of these, and its exports map hides the list.
import { isReservedName } from '../../node_modules/jsii/lib/reserved-words';
import { compiledAssembly } from '../../projenrc/assembly';
import * as runtime from '../../src';
import { ROOT } from '../support/paths';
import { emptyFolder, shell } from './workspace';

const types = Object.values(compiledAssembly().types!);
const outsideL1s = types.filter(({ namespace }) => !namespace);

function membersOf(type: spec.Type): (spec.Documentable & { name: string })[] {
  return spec.isEnumType(type) ? type.members : [...(type.properties ?? []), ...(type.methods ?? [])];
}

function parametersOf(type: spec.Type): spec.Parameter[] {
  const { initializer = {}, methods = [] } = type as spec.ClassType;
  return [initializer, ...methods].flatMap(({ parameters = [] }) => parameters);
}

test('every optional prop says what happens without it', () => {
  const optional = types
    .filter((type) => spec.isInterfaceType(type) && type.datatype)
    .flatMap((type) => (type as spec.InterfaceType).properties?.map((prop) => ({ type, prop })) ?? [])
    .filter(({ prop }) => prop.optional);
  const silent = optional.filter(({ prop }) => /^(- )?(undefined)?$/.test(prop.docs?.default ?? ''));
  expect(optional).not.toEqual([]);
  expect(silent.map(({ type, prop }) => `${type.fqn}.${prop.name}`)).toEqual([]);
});

test('every type and member outside the L1s is described', () => {
  const undescribed = outsideL1s.flatMap((type) =>
    [type, ...membersOf(type)].filter(({ docs }) => !docs?.summary).map(({ name }) => `${type.name}: ${name}`),
  );
  expect(undescribed).toEqual([]);
});

test("outside the L1s, the only reserved words are Kubernetes' own, and only in C#, which capitalises them", () => {
  const names = outsideL1s.flatMap((type) => [...membersOf(type), ...parametersOf(type)]).map(({ name }) => name);
  const reserved = names.filter(isReservedName).map((name) => [name, isReservedName(name)]);
  expect(Object.fromEntries(reserved)).toEqual({ namespace: ['C#'], object: ['C#'] });
});

test('every struct and enum is taken or returned by something', () => {
  const used = JSON.stringify(types.map(({ fqn: _, ...declaration }) => declaration));
  const unused = types.filter((type) => !spec.isClassType(type) && !used.includes(`"${type.fqn}"`));
  expect(unused.map(({ fqn }) => fqn)).toEqual([]);
});

test('TypeScript gets no export that the other languages lack', () => {
  const declared = new Set(types.map(({ name, namespace }) => namespace ?? name));
  expect(Object.keys(runtime).filter((name) => !declared.has(name))).toEqual([]);
});

describe('the compat task', () => {
  const workspace = emptyFolder();

  /** Runs the task's own command, with an edited copy of today's API in place of the last release. */
  function compareWith(name: string, edit: (route: spec.InterfaceType) => spec.Property[]): Promise<string> {
    const release = compiledAssembly();
    const route = release.types!['cdk8s-gateway.RouteProps'] as spec.InterfaceType;
    route.properties = edit(route);
    const folder = join(workspace, name);
    mkdirSync(folder);
    writeFileSync(join(folder, '.jsii'), JSON.stringify(release));
    writeFileSync(join(folder, 'package.json'), readFileSync(join(ROOT, 'package.json')));
    return shell(
      ROOT,
      `ln -s "$PWD/node_modules" ${folder}
       npx ${tasks.tasks.compat.steps[0].exec.replace('npm:cdk8s-gateway', folder)}`,
    );
  }

  test('passes when an optional prop was added', async () => {
    await expect(compareWith('added', ({ properties }) => properties!.slice(1))).resolves.toBeDefined();
  });

  test('fails when a prop was removed', async () => {
    const gone = { name: 'gone', optional: true, immutable: true, type: { primitive: spec.PrimitiveType.String } };
    const comparison = compareWith('removed', ({ properties }) => [...properties!, gone]);
    await expect(comparison).rejects.toThrow('removed:cdk8s-gateway.RouteProps.gone');
  });
});
