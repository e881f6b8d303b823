/** Small signs that stand on cards and seats, as lines in a square of 24 units. */
export const SIGNS = {
  action: 'M13.5 2 5 13.5h6L10 22l9-12h-6z',
  trap: 'M10 8.5a6.7 6.7 0 1 0 .01 0zM8.5 6.5h3v2h-3zM10 6l1-2.5-1 2.5M11 3.5l3-1-3 1M14 2.5l2.5 2M20 3l1.5-1M20.5 6.5h2M18 8.5l.5 1.5',
  key: 'M7.5 12a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11 13l9.5-9.5M18 6l3 3M15 9l2 2',
  chest: 'M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10.5h4V15h-4z',
  permanent: 'M3 5c6 1.5 12 1.5 18 0M5 11h14M7.5 6 7 21M16.5 6l.5 15M12 6.5V11',
  reaction: 'M9 4 3.5 9.5 9 15M3.5 9.5H15a5.5 5.5 0 0 1 0 11h-4',
  curse: 'M12 3a8 8 0 0 0-5 14v4h10v-4a8 8 0 0 0-5-14zM9 10v2M15 10v2M12 18v3',
  trigger: 'M12 3a6 6 0 0 0-6 6v5l-2 3h16l-2-3V9a6 6 0 0 0-6-6zM10 21h4',
  eye: 'M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  crown: 'M4 18 3 7l5.5 4L12 4.5l3.5 6.5L21 7l-1 11z',
} as const;
