// Reads a puzzle from its table, and solves it by plain recursion.
import { attack, fromName, isKnightMove } from "./checkers.js";

/** Runs in the page. `given` maps a square to its step, or to 0 for a queen. */
export function readPuzzle(table) {
  const squares = [...table.querySelectorAll("td[data-square]:not([data-blocked])")].map((td) => td.dataset);
  const given = squares.filter((square) => "given" in square).map(({ square, step }) => [square, Number(step ?? 0)]);
  return { rows: table.tBodies[0].rows.length, squares: squares.map(({ square }) => square), given: Object.fromEntries(given) };
}

/** Every solution, as the names of its squares in the order of the rows or of the steps. */
export function solutionsOf({ rows, squares, given }) {
  const places = Object.fromEntries(squares.map((name) => [name, fromName(name)]));
  const isKnight = Object.values(given).includes(1);
  const givenSteps = Object.values(given);
  const mayBeQueen = (name, queens) =>
    places[name][1] === queens.length + 1 &&
    [...queens, ...Object.keys(given)].every((queen) => queen === name || !attack(places[queen], places[name]));
  const mayBeStep = (name, path) =>
    (name in given ? given[name] === path.length + 1 : !givenSteps.includes(path.length + 1)) &&
    (path.length === 0 || isKnightMove(places[path.at(-1)], places[name])) &&
    !path.includes(name);
  const [goal, mayFollow] = isKnight ? [squares.length, mayBeStep] : [rows, mayBeQueen];
  const extend = (pieces) =>
    pieces.length === goal ? [pieces] : squares.filter((name) => mayFollow(name, pieces)).flatMap((name) => extend([...pieces, name]));
  return extend([]);
}
