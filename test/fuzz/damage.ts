import { isRecord, setField } from '../../src/manifests/validate';
import { Random } from '../../src/proxy/random';

const INHERITED_NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length'];
const SYNTAX = [
  ...'()[]{}<>*+?.^$|\\/%&=:;,#@!~-_"\'` \t\n\r\0é😀\uD800\u2028',
  ...['${', '$1', '$&', '{{', '%zz', '%00', '%2f', '..', '//', '(?i)', '(?<a>', '{9999}', '\x1b[2J', ' and ', '::'],
];
const TEXTS = ['', ' ', '0', '-1', '1e999', '9'.repeat(30), 'true', 'null', '*', '/', 'a'.repeat(5000), '(a*)*b', '{}'];
const NUMBERS = [0, -1, 1, 0.5, 65536, 2 ** 31, 2 ** 53, 1e21, -1e21];
const ODD_VALUES = [null, true, false, [], {}, [null], [[]], [{}], { a: null }, { toString: 1 }, 7, 'text'];

interface Slot {
  readonly holder: any;
  readonly key: string;
}

function slotsOf(holder: unknown): Slot[] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [{ holder, key }, ...slotsOf(holder[key])]);
}

/** Seeded ways to spoil data and text. */
export class Damage {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  public pick<T>(items: readonly T[]): T {
    return items[this.random.below(items.length)];
  }

  public oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  public text(text: string): string {
    const at = this.random.below(text.length + 1);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    return this.pick([
      () => head,
      () => tail,
      () => head + tail.slice(1 + this.random.below(3)),
      () => head + this.pick(SYNTAX) + tail,
      () => head + this.pick(SYNTAX) + this.pick(SYNTAX) + tail.slice(1),
      () => head + this.pick(SYNTAX).repeat(3000) + tail,
      () => head + tail.replace(/\w+/, this.pick([...INHERITED_NAMES, ...TEXTS])),
      () => this.pick([...INHERITED_NAMES, ...TEXTS]),
    ])();
  }

  /** Changes one value somewhere in `target`, in place. Values of `donor` may be swapped in. */
  public value(target: object, donor: object): void {
    // An object of an unknown kind is passed over, which would try nothing.
    const slots = slotsOf(target).filter(({ key }) => !/^(apiVersion|kind)$/.test(key) || this.oneIn(10));
    if (slots.length === 0) return;
    const { holder, key } = this.pick(slots);
    const value = holder[key];
    const set = (replacement: unknown, name = key) => setField(holder, name, structuredClone(replacement));
    const remove = () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]);
    const namesakes = slotsOf(donor).filter((slot) => slot.key === key);
    const donated = this.pick(namesakes.length > 0 ? namesakes : slots);

    const keepingType = () => {
      if (typeof value === 'string') set(this.text(value));
      else if (typeof value === 'number') set(this.pick(NUMBERS));
      else if (Array.isArray(value)) set([...value, ...value]);
      else if (isRecord(value)) set({ ...value, ...Object(donated.holder[donated.key]) });
      else set(!value);
    };
    const rename = () => {
      remove();
      if (!Array.isArray(holder)) set(value, this.oneIn(2) ? this.pick(INHERITED_NAMES) : this.text(key));
    };
    const retype = () => set(this.pick(ODD_VALUES));
    const swap = () => set(donated.holder[donated.key]);
    this.pick([remove, rename, retype, swap, keepingType, keepingType, keepingType])();
  }
}
