import { ApiObject } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Document } from './document';

/** What synth would write for every object under a construct. Throws where synth would. */
export function documentsOf(scope: IConstruct): Document[] {
  const errors = scope.node.root.node
    .findAll()
    .flatMap(({ node }) => node.validate().map((error) => `[${node.path}] ${error}`));
  if (errors.length > 0) throw new Error(`Validation failed with the following errors:\n  ${errors.join('\n  ')}`);
  return serialize(scope);
}

/** Every object under a construct, JSON patches included. Unlike `chart.toJson()`, it may be called in a validation. */
export function serialize(scope: IConstruct): Document[] {
  return scope.node
    .findAll()
    .filter(ApiObject.isApiObject)
    .map((object) => documentOf(object, object.toJson()));
}

export function documentOf({ node }: ApiObject, content: Document['content']): Document {
  return { content, source: { construct: node.path } };
}
