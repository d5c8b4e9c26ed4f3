// The house numbers that say the same as a named scoring. They are read off the server's examples, and
// used only if the server then scores them alike.
import { post } from "../api.js";

/** What 2 and 3 count as, where 1 counts as 1. */
const CURVES = { linear: [2, 3], triangular: [3, 6], square: [4, 9] };

/** Finds `base + factor × curve(n)` from its values for 1, 2 and 3. */
function readCurve([one, two, three]) {
  const fits = ([, [second, third]]) => (two - one) * (third - 1) === (three - one) * (second - 1);
  const [curve, [second]] = Object.entries(CURVES).find(fits) ?? Object.entries(CURVES)[0];
  const factor = Math.round((two - one) / (second - 1));
  return [one - factor, factor, curve];
}

/** `points` is by bid, then by tricks won. */
function readNumbers(points) {
  const missed_per_trick = Math.round((points[1][2] - points[1][0]) / 2);
  const missed_per_bid = Math.round((points[2][1] - points[0][1]) / 2);
  const [made_base, made_factor, made_curve] = readCurve([1, 2, 3].map((bid) => points[bid][bid]));
  const [missed_base, missed_factor, missed_curve] = readCurve(
    [1, 2, 3].map((won) => points[0][won] - won * missed_per_trick),
  );
  const made = { made_base, made_factor, made_curve };
  return { ...made, missed_base, missed_factor, missed_curve, missed_per_trick, missed_per_bid };
}

async function examples(rules, hand_sizes) {
  const preview = await post("rules/preview/", { seats: 4, rules: { ...rules, hand_sizes } });
  return preview.score_examples.points;
}

async function find(scoring) {
  // A scoring may depend on the round, so the check is made in another one.
  const [first, later] = await Promise.all([examples({ scoring }, [4]), examples({ scoring }, [1, 5])]);
  const house_scoring = readNumbers(first);
  const house = await examples({ scoring: "house", house_scoring }, [1, 5]);
  return JSON.stringify(house) === JSON.stringify(later) ? house_scoring : null;
}

const found = new Map();

/** Null if house numbers cannot say this scoring, or the server does not answer. */
export async function asHouseScoring(scoring) {
  if (!found.has(scoring)) found.set(scoring, find(scoring));
  try {
    return await found.get(scoring);
  } catch {
    found.delete(scoring);
    return null;
  }
}
