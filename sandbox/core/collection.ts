/** A Map that iterates over its values (foundry-vtt-types, common/utils/collection). */
export class Collection<T = any> extends Map<string, T> {
  [key: string]: any;

  override [Symbol.iterator](): any {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  override get(id: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(id)) throw new Error(`The key ${id} does not exist in the collection`);
    return super.get(id);
  }

  getName(name: string): T | undefined {
    return this.find((entry: any) => entry.name === name);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  override forEach(visit: (...args: any[]) => void): void {
    for (const entry of this.contents) visit(entry);
  }

  toJSON(): unknown[] {
    return this.map((entry: any) => entry.toJSON?.() ?? entry);
  }
}
