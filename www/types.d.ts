/** One language's texts, by key. */
type Texts = Record<string, string>;

/** Labels of the page by key, and the game's texts in the order of the keys. Those of the other file are empty. */
type LanguageFile = { labels: Texts; texts: string[] };

/** A language, and what fetches its two files: for a first screen, and for later. */
type Language = { tag: string; first(): Promise<LanguageFile>; later(): Promise<LanguageFile> };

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
  language(...tags: string[]): Language;
  /** Writes the page's fixed labels. */
  translate(tag: string, texts: Texts): void;
  /** Shows one of the messages in `#boot` in place of the game. */
  stop(state: "failed" | "crashed", cause: unknown): void;
};
