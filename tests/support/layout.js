import { expect } from "./app.js";

export const LAPTOP = { width: 1366, height: 650 };
export const PROJECTOR = { width: 1920, height: 1000 };
export const PHONE = { width: 390, height: 660 };
export const SLIDE = { width: 800, height: 500 };

/** For `test.use`. */
export const ON_A_PHONE = { viewport: PHONE, hasTouch: true, isMobile: true };

/** How far the page scrolls sideways, in Playwright's page or in WebKit. */
export const sidewaysScroll = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Runs in the page: what is wrong with the stage of a panel. */
export function stageFaults(panel) {
  const faults = [];
  const isInside = (inner, outer) =>
    inner.left >= outer.left - 0.5 && inner.top >= outer.top - 0.5 && inner.right <= outer.right + 0.5 && inner.bottom <= outer.bottom + 0.5;
  const box = (selector) => panel.querySelector(selector).getBoundingClientRect();
  for (const part of ["table[data-board]", ".summary[data-outcome]", "[data-controls]"]) {
    if (!box(part).height || !isInside(box(part), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${part} is not in the window`);
  }
  if (!isInside(box("table[data-board]"), box(".board"))) faults.push("the table is cut off");

  const squares = [...panel.querySelectorAll("td[data-square]")].map((square) => square.getBoundingClientRect());
  const side = Math.max(squares.at(-1).right - squares[0].left, squares.at(-1).bottom - squares[0].top);
  // In an upright window, a lesson that was asked for gets half of the room.
  const share = panel.matches(".with-lesson") && innerWidth < innerHeight ? 0.4 : 0.6;
  if (side < share * Math.min(innerWidth, innerHeight)) faults.push(`the board has only ${side} px`);
  if (squares.some(({ width, height }) => Math.abs(width - height) > 0.5)) faults.push("a square is not square");
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** Board, summary and controls are in the window together, and the board takes 60 % of its shorter side. */
export async function expectOnStage(panel, message) {
  await panel.locator(".summary[data-outcome]").waitFor();
  await expect.poll(() => panel.evaluate(stageFaults), { message, timeout: 10_000 }).toEqual([]);
}
