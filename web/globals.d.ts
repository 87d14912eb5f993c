/** What `build.js` tells the scripts about the files that it has made. */
declare const BUILD: {
  bundles: Record<string, import("./app/types.js").Bundle>;
  workers: Record<string, string>;
  frameScript: string;
  /** What `release.txt` holds. */
  release: string;
  /** For the service worker: the files that the page needs at once. */
  shell: { url: string; revision: string | null }[];
};
