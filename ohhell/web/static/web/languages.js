// Which language the page is in. The server's guess will not do, since a service worker keeps its page.
const COOKIE = "django_language";
const YEAR = 365 * 24 * 60 * 60;

/** Each language's name for itself, by its code. */
export const { languages } = JSON.parse(document.getElementById("client-files").textContent);

const chosen = document.cookie.match(new RegExp(`(?:^|; )${COOKIE}=([^;]*)`))?.[1] ?? "";

export const language =
  [chosen, ...navigator.languages]
    .flatMap((code) => [code.toLowerCase(), code.split("-")[0]])
    .find((code) => Object.hasOwn(languages, code)) ?? "en";

// As on the server, English puts the day before the month.
document.documentElement.lang = language === "en" ? "en-gb" : language;

/** Without a connection only this browser changes, and only if it has kept the client. */
export async function switchTo(code, worksOffline) {
  // The server sets the cookie if it can, since Safari keeps a script's for only a week.
  const told = await fetch("/language/", {
    method: "POST",
    headers: { Accept: "application/json" },
    body: new URLSearchParams({ language: code }),
    signal: AbortSignal.timeout(5000),
  }).catch(() => null);
  if (!told?.ok) {
    if (!worksOffline) return false;
    document.cookie = `${COOKIE}=${code}; path=/; max-age=${YEAR}; samesite=lax`;
  }
  location.reload();
  return true;
}
