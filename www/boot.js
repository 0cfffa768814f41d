// Starts the downloads, and speaks for the game until it can speak for itself. The build puts this script inside
// the page, so it runs even when no other file arrives. The messages for a slow start are timed by start.css.
{
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} rel */
  const links = (rel) => [
    .../** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll(`[rel=${rel}]`)),
  ];

  /** @param {string} url */
  const download = async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Could not fetch ${url} (${response.status})`);
    return response;
  };

  /**
   * An exact tag, or else the same language in any region or script. The first in the page is English.
   * @param {readonly string[]} tags
   */
  const choose = (tags) => {
    const all = links("localization");
    const matches = tags.map(
      (tag) =>
        all.find((link) => link.hreflang === tag) ??
        all.find((link) => link.hreflang.split("-")[0] === tag.split("-")[0]),
    );
    return matches.find(Boolean) ?? all[0];
  };

  /**
   * Keeps what a download gives. One that has failed is tried afresh.
   * @template T
   * @param {() => Promise<T>} start
   */
  const fetchOnce = (start) => {
    /** @type {Promise<T> | undefined} */
    let kept;
    return () => {
      kept ??= start();
      kept.catch(() => (kept = undefined));
      return kept;
    };
  };

  /** @param {string} href */
  const addStyles = (href) =>
    new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`Could not fetch ${href}`));
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      );
    });

  /** @param {string} href */
  const json = (href) => fetchOnce(async () => (await download(href)).json());
  const languages = new Map(
    links("localization").map((link) => [
      link,
      { tag: link.hreflang, first: json(link.href), later: json(link.href.replace(/json$/, "later.json")) },
    ]),
  );

  /** @type {typeof boot.language} */
  const language = (...tags) =>
    /** @type {Language} */ (languages.get(choose([...tags, ...navigator.languages])));

  /** @type {typeof boot.translate} */
  const translate = (tag, texts) => {
    document.documentElement.lang = tag;
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("[data-text], [data-label]")
    )) {
      const { text = "", label = "" } = part.dataset;
      if (texts[text]) part.textContent = texts[text];
      if (texts[label]) part.setAttribute("aria-label", texts[label]);
    }
  };

  /**
   * @param {"idle" | "failed" | "crashed"} state
   * @param {unknown} cause
   */
  const stop = (state, cause) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.body.dataset.boot = state;
    for (const message of element("boot").querySelectorAll("p"))
      message.hidden = message.id !== `boot-${state}`;
    Object.assign(element("boot-cause"), { hidden: false, textContent: String(cause) });
    element("reload").focus();
  };

  element("reload").addEventListener("click", (event) => {
    event.preventDefault();
    // Stalled downloads can hold every connection that the browser allows, and the reload would wait behind them.
    window.stop();
    location.reload();
  });

  // The page holds each language's few words for starting. The project's own index.html has none.
  const preferred = choose(navigator.languages);
  if (preferred) translate(preferred.hreflang, JSON.parse(preferred.dataset.texts ?? "{}"));

  if (location.protocol === "file:") {
    stop("idle", "");
  } else {
    // WebKit fetches a preloaded module twice, so this takes the place of a preload.
    const { href } = links("resource")[0];
    const module = download(href);
    const later = fetchOnce(() => download(new URL("later.wasm", href).href));
    const laterStyles = fetchOnce(() => addStyles(new URL("later.css", href).href));
    const puzzles = fetchOnce(async () => (await download(new URL("puzzles.txt", href).href)).text());
    globalThis.boot = {
      module,
      puzzles,
      later: async () => (await later()).clone(),
      laterStyles,
      language,
      translate,
      stop,
    };
    // Opening a link needs them at once.
    if (location.hash.includes("=")) for (const start of [later, laterStyles, language().later]) start();
    module.catch((error) => stop("failed", error));
    language().first();
    const main = /** @type {HTMLScriptElement} */ (element("main"));
    main.addEventListener("error", () => stop("failed", `Could not fetch ${main.src}`));
  }
}
