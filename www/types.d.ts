/** One language's texts, by key. */
type Texts = Record<string, string>;

/** A language as it ships: the labels of the page by key, and every text in the order of the keys. */
type LanguageFile = { labels: Texts; texts: string[] };

/** What `boot.js` leaves for `main.js`. */
declare var boot: {
  /** The first part of the page's wasm module, already on its way. */
  module: Promise<Response>;
  /** Fetches the second part. */
  later(): Promise<Response>;
  /** Fetches the pack of puzzles. */
  puzzles(): Promise<string>;
  /** Adds the styles that go with it. */
  laterStyles(): Promise<unknown>;
  /** The language for the first of these tags that the site has, or else for the browser. */
  language(...tags: string[]): { tag: string; texts: Promise<LanguageFile> };
  /** Writes the page's fixed labels. */
  translate(tag: string, texts: Texts): void;
  /** Shows one of the messages in `#boot` in place of the game. */
  stop(state: "failed" | "crashed", cause: unknown): void;
};
