import { me } from "../api.js";
import { gettext } from "../i18n.js";
import { toast } from "../parts/controls.js";
import { offer } from "../parts/offer.js";
import { isWanted, obstacle, turnOn } from "./subscription.js";

/** A note that offers notifications. Null if they are on, impossible, or were turned down here. */
export function pushOffer() {
  if (!me() || isWanted() || obstacle()) return null;
  const accept = async () => {
    await turnOn();
    toast(gettext("Notifications are on. Your account page has the choices."));
  };
  return offer("push", gettext("Get a notification when it is your turn?"), gettext("Turn on"), accept);
}
