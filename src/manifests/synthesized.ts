import { ApiObject } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Document } from './document';

/** What synth would write for every object under a construct, JSON patches included. */
export function documentsOf(scope: IConstruct): Document[] {
  return scope.node
    .findAll()
    .filter(ApiObject.isApiObject)
    .map((object) => ({ content: object.toJson(), source: { construct: object.node.path } }));
}
