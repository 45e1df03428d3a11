import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { ROUTE_LIMITS } from '../../gateway-api/resources/http-route';

/** Keeps as many objects as there are parts, for intent that is too large or too mixed for one. */
export class Series {
  private readonly objects: ApiObject[] = [];

  constructor(private readonly make: (index: number) => ApiObject) {}

  public resize(count: number): void {
    while (this.objects.length < count) this.objects.push(this.make(this.objects.length));
    for (const { node } of this.objects.splice(count)) (node.scope as Construct).node.tryRemoveChild(node.id);
  }
}

/** The `hostnames` of as few HTTPRoutes as can hold these hosts. A route for every host has none. */
export function hostnameLists(hosts: readonly string[]): (string[] | undefined)[] {
  const named = hosts.filter((host) => host !== '*');
  const { hostnames: size } = ROUTE_LIMITS;
  const lists = Array.from({ length: Math.ceil(named.length / size) }, (_, at) =>
    named.slice(at * size, (at + 1) * size),
  );
  return named.length < hosts.length ? [...lists, undefined] : lists;
}
