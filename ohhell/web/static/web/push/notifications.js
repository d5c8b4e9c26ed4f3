// Closes the notifications that have done their job.
import { me } from "../api.js";

async function close(isDone) {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) if (isDone(shown)) shown.close();
}

export function closeSeenNotifications() {
  const closeForThisPage = () =>
    document.hidden || close(({ data }) => data?.url === location.pathname).catch(() => {});
  addEventListener("page-changed", closeForThisPage);
  document.addEventListener("visibilitychange", closeForThisPage);
  // On a shared phone, the next person should not read them.
  addEventListener("login-changed", () => me() || close(() => true).catch(() => {}));
}
