// What a reader does on a page, built from the few things that every driver can do.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {(...values: string[]) => unknown} InPage A function that is sent to the page to run.
 * @typedef {object} Driver
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} go
 * @property {(code: InPage, ...values: string[]) => Promise<unknown>} run
 * @property {(find: InPage, ...values: string[]) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type
 * @property {(key: 'ArrowRight' | 'PageDown') => Promise<unknown>} key
 * @property {(selector: string, path: string) => Promise<unknown>} upload
 * @property {(start: () => Promise<unknown>) => Promise<Buffer>} download
 * @property {() => Promise<unknown>} enterFrame Until the next `go`, the page is its first frame.
 * @property {() => Promise<unknown>} close
 */

const PATIENCE_MS = Number(process.env.PATIENCE_SECONDS ?? 180) * 1000;

/**
 * Tries again until there is a result.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

/** @type {InPage} */
const findControl = (scope, name) =>
  [...document.querySelectorAll(`${scope} :is(button, a)`)].find(
    (one) => one.checkVisibility() && (one.ariaLabel ?? one.textContent).trim() === name,
  );

/** @type {InPage} */
const hasWords = (scope, words) =>
  document.querySelector(scope)?.textContent.replace(/\s+/g, ' ').includes(words);

/** The page keeps its errors on its root, since WebKit's driver reports none. */
function noteErrors() {
  const { dataset } = document.documentElement;
  addEventListener('error', ({ message }) => (dataset.error = message));
  addEventListener('unhandledrejection', ({ reason }) => (dataset.error = String(reason)));
}

export class Reader {
  /**
   * @param {Driver} driver
   * @param {{ origin: string, close: () => void }} host
   */
  constructor(driver, host) {
    this.driver = driver;
    this.host = host;
  }

  /** @param {string} path */
  async open(path, origin = this.host.origin) {
    await this.metNoError();
    // If the page being left writes its address just then, Firefox's driver takes that for arrival.
    await this.driver.run(() => document.documentElement.toggleAttribute('data-left', true));
    await this.driver.go(`${origin}/${path}`);
    // A blank page, which has no language, can come between the two.
    await this.finds('html[lang]:not([data-left])');
    await this.driver.run(noteErrors);
    await this.finds('html[data-ready]');
  }

  async metNoError() {
    const error = await this.driver.run(() => {
      const { dataset } = document.documentElement;
      const { error = '' } = dataset;
      delete dataset.error;
      return error;
    });
    assert.equal(error, '');
  }

  /** @param {string} selector */
  finds(selector) {
    return waitFor(selector, () =>
      this.driver.run((one) => !!document.querySelector(one), selector),
    );
  }

  /**
   * @param {string} scope
   * @param {string} words
   */
  sees(scope, words) {
    return waitFor(`"${words}"`, () => this.driver.run(hasWords, scope, words));
  }

  /**
   * @param {string} scope
   * @param {string} name
   */
  press(scope, name) {
    return waitFor(name, () => this.driver.click(findControl, scope, name).then(() => true));
  }
}
