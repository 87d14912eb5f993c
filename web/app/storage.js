// The browser's storage, as JSON. Where it is full or forbidden, values last until the page is closed.

class Store {
  /** What could not be written. @type {Map<string, unknown>} */
  unsaved = new Map();
  /** Called when `isSaving` may have changed. */
  onChange = () => {};

  /** @param {() => Storage} open It throws where storage is forbidden. */
  constructor(open) {
    this.open = open;
  }

  get isSaving() {
    return this.unsaved.size === 0;
  }

  /** @param {string} key @returns {any} Null if there is none. */
  get(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    return this.attempt((storage) => JSON.parse(storage.getItem(key) ?? "null")) ?? null;
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const isSaved = this.attempt((storage) => (storage.setItem(key, JSON.stringify(value)), true));
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, value);
    this.onChange();
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key));
    // There may be room now.
    for (const [waiting, value] of [...this.unsaved]) this.set(waiting, value);
    this.onChange();
  }

  keys() {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.unsaved.keys()])];
  }

  /** @template T @param {(storage: Storage) => T} use */
  attempt(use) {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}

/** All tabs share it. */
export const lasting = new Store(() => localStorage);

/** It outlives a reload, and ends with the tab. */
export const ofThisTab = new Store(() => sessionStorage);
