import { Filter, FilterRole } from '../proxy/filter';
import { Route } from '../proxy/route';
import { chainsOf, filtersIn } from '../simulator/inventory';

const PROTECTING: readonly FilterRole[] = ['authentication', 'authorization', 'ip-rule', 'limit', 'validation'];

export function protects({ role }: Filter): boolean {
  return PROTECTING.includes(role);
}

/** The filters that can turn a route's requests away. */
export function protectionsOf(route: Route): Filter[] {
  return [...filtersIn(chainsOf(route))].filter(protects);
}
