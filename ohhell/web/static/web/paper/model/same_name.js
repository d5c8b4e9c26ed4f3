// Whether two written names are one, whatever their case and spacing.
const fold = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
export const sameName = (one, other) => fold(one) === fold(other);
