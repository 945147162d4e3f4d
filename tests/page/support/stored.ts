/// <reference lib="dom" />
/** What the page has put in IndexedDB. */

import type { Page } from "playwright-core";

/** Waits until the journal has handed all of a cartridge's files to the store. */
export async function journalEmptied(page: Page, id: string): Promise<void> {
  await page.waitForFunction(
    (id) => !Object.keys(localStorage).some((key) => key.startsWith(`voxelmon/${id}/`)),
    id,
    { polling: 20, timeout: 30_000 },
  ).catch(async () => {
    const keys = await page.evaluate(() => Object.keys(localStorage));
    const notices = await page.locator(".notice p").allTextContents();
    throw new Error(`${await page.title()} has left ${keys.join(", ")}. ${notices.join(" ")}`);
  });
}

/** A cartridge's files, by role. */
export async function storedFiles(page: Page, id: string): Promise<Record<string, Uint8Array>> {
  await journalEmptied(page, id);
  const files = await page.evaluate(async (id) => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.onsuccess = () => resolve(request.result));
    const table = (await answer(indexedDB.open("voxelmon-saves"))).transaction("files")
      .objectStore("files");
    const own = IDBKeyRange.bound(`${id}/`, `${id}/~`);
    const [keys, values] = await Promise.all([
      answer(table.getAllKeys(own)),
      answer(table.getAll(own)),
    ]);
    return keys.map((key, at) => [String(key).split("/")[1], values[at].toBase64()]);
  }, id);
  return Object.fromEntries(files.map(([role, text]) => [role, Uint8Array.fromBase64(text)]));
}

/** Replaces or deletes one record of one of the page's databases. */
export function alterRecord(
  page: Page,
  path: string,
  key: string,
  bytes?: number[],
): Promise<void> {
  return page.evaluate(([path, key, bytes]) =>
    new Promise<void>((resolve) => {
      const [database, name] = path.split("/");
      const opening = indexedDB.open(database);
      opening.onsuccess = () => {
        const table = opening.result.transaction(name, "readwrite").objectStore(name);
        if (bytes) table.put(Uint8Array.from(bytes), key);
        else table.delete(key);
        table.transaction.oncomplete = () => resolve();
      };
    }), [path, key, bytes] as const);
}

/** Goes to an empty page of the site's origin, where its storage can be changed in peace. */
export async function openBlank(page: Page, site: string): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route(`${site}blank`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}blank`);
}
