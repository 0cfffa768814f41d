// The page's side of the service worker. Without one, all that is lost is playing offline.

/** In a sandboxed frame, even asking for it throws. */
function container() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function keepOffline() {
  container()
    ?.register("sw.js")
    .catch(() => {});
}

/**
 * A service worker names its build once it has stored it, and each build's scripts are in a folder of that name.
 * It also says when the site has moved: the visit is then made again, with its link, and the host redirects it.
 * @param {() => void} offerNewBuild
 */
export function followUpdates(offerNewBuild) {
  const visited = location.href;
  container()?.addEventListener("message", ({ data }) => {
    if (data?.moved) {
      history.replaceState(null, "", visited);
      location.reload();
    } else if (data?.build && !import.meta.url.includes(data.build)) {
      offerNewBuild();
    }
  });
}
