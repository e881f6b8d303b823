/** The smallest of the values that `share` of them do not exceed. */
export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export const median = (values) => percentile(values, 0.5);
