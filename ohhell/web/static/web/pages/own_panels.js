// The home page's panels that only someone who is logged in needs.
export { unreadPanel } from "../chat/panels.js";
export { newResults } from "../league/notices.js";
export { nextTables } from "../league/tables.js";
export { nameQuestions } from "../paper/names.js";
export { awayNote } from "../parts/away.js";
export { invitationsPanel } from "../parts/invitations.js";
export { follow } from "../stream.js";
