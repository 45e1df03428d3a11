import { isDeepStrictEqual } from 'node:util';
import { Annotations, Value } from './annotations';
import { wasApplied } from './instances';

export type Settings = Readonly<Record<string, Value>>;

/** Annotations that belong to a host or a Service: the oldest Ingress with any of them supplies them all. */
export class Scope {
  private readonly suppliers = new Map<string, Annotations>();

  constructor(private readonly settingsOf: (annotations: Annotations) => Settings) {}

  /** Must be called oldest first. */
  public offer(owner: string, annotations: Annotations): void {
    const settings = annotations.once(this.settingsOf);
    const [name] = Object.keys(settings);
    if (name === undefined) return;
    const supplier = this.suppliers.get(owner);
    if (!supplier) {
      this.suppliers.set(owner, annotations);
    } else if (!isDeepStrictEqual(supplier.once(this.settingsOf), settings)) {
      const names = Object.keys(settings).join(', ');
      const message = `${names}: for ${owner}, the settings of ${elder(supplier, annotations)} apply`;
      annotations.report('apig-scope-conflict', name, message);
    }
  }

  public supplierOf(owner: string): Annotations | undefined {
    return this.suppliers.get(owner);
  }
}

/** Names the Ingress that won by age, and says so if only the order of applying them will tell. */
export function elder({ ingress }: Annotations, loser: Annotations): string {
  const isOpen = !wasApplied(ingress) && ingress !== loser.ingress;
  return isOpen ? `${ingress.describe()}, if that is applied first,` : ingress.describe();
}
