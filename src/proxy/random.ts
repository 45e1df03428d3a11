/** Scrambles 32 bits (MurmurHash3's finalizer). */
function mix(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A number from 0 up to 1 that depends on the text alone (FNV-1a, then mixed). */
export function fractionOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return mix(hash) / 2 ** 32;
}

/** The one source of chance: a seeded SplitMix32 sequence. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = mix(seed);
  }

  /** From 0 up to, but not including, 1. */
  public fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return mix(this.state) / 2 ** 32;
  }

  public below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  public text(length: number, alphabet = '0123456789abcdef'): string {
    let text = '';
    while (text.length < length) {
      text += alphabet[this.below(alphabet.length)];
    }
    return text;
  }

  /** Version 4. */
  public uuid(): string {
    return `${this.text(8)}-${this.text(4)}-4${this.text(3)}-${this.text(1, '89ab')}${this.text(3)}-${this.text(12)}`;
  }
}
