const GAP = 14;

/**
 * Scrolls as much of the table into sight as fits above the bar, and the `wanted` piece in any case. `covered` is
 * the height of whatever stays at the top of the screen.
 */
export function showTable(page: Element, wanted: string, covered = 0): void {
  const [board, bar] = [page.querySelector('.board'), page.querySelector('.bar')];
  if (!board || !bar) return;
  const floor = innerHeight - bar.clientHeight - GAP;
  const { top, bottom } = board.getBoundingClientRect();
  const forBoard = Math.min(top - covered - GAP, Math.max(0, bottom - floor));
  const piece = board.querySelector(wanted)?.getBoundingClientRect();
  scrollBy(0, piece ? Math.max(forBoard, piece.bottom - floor) : forBoard);
}
