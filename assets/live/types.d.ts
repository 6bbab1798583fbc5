// What the server sends. `docs/live-board.md` describes the protocol.

export type Side = "red" | "blue";
export type BySide<T> = Record<Side, T>;
export type Words = Record<string, string>;
export type Xy = [number, number];

export interface Trail {
  of: string;
  from: string;
  to: string;
  carries?: boolean;
}

export interface Control {
  /** Sent back as it is. */
  tap: unknown;
  label: string;
  style: "plain" | "primary" | "success" | "danger";
  mark?: string;
  points?: string[];
  menu?: string;
  asks?: boolean;
  forecast?: Trail[];
}

export type Clock = { ends: number } | { standsAt: number };

export interface Match<Position> {
  title: string;
  link: string;
  prompt: number;
  isOver: boolean;
  teams: BySide<{ name: string; players: { name: string; seats: string; isAwaited: boolean }[] }>;
  standing: string;
  headline: string;
  clock: Clock | null;
  period: Clock | null;
  story: string[];
  warning: string | null;
  notices: string[];
  position: Position;
}

export interface Board<Position = unknown, Private = unknown> {
  is: "board";
  match: Match<Position>;
  you: {
    side: Side;
    isAwaited: boolean;
    advice: string | null;
    planning: string | null;
    notices: string[];
    /** Why orders were dropped, and which. */
    lost: [string, string[]][];
    controls: Control[];
    private: Private | null;
  } | null;
  inWords: string | null;
  now?: number;
}

export type Welcome = { is: "welcome"; words: Words; help: string[] } & (
  { game: "hockey"; scenery: RinkScenery } | { game: "capella"; scenery: MapScenery }
);

export interface Outline {
  is: "replay";
  last: number;
  highlights: number[];
  chances: Xy[];
  words: string;
}

export type Message =
  | Board
  | Welcome
  | Outline
  | { is: "beat"; now: number }
  | { is: "done" | "denied" | "replaced" }
  | { is: "refused"; words: string };

/** What a game's drawing can do to the rest of the page. */
export interface Page {
  words: Words;
  play(tap: unknown): void;
  select(seat: number): void;
  redraw(): void;
  refuse(words: string): void;
}

/** Something to do, as a button beside the board or in a list of choices. */
export interface Choice {
  label: string;
  style: string;
  choose(): void;
  /** Draws what would come of it. */
  preview?(): void;
}

/** A choice at a point of the board. */
export interface Target extends Choice {
  name: string;
  /** Its centre, and its width and height, in shares of the board's. */
  at: Xy;
  size: Xy;
  mark: string;
  /** The way that a shot goes, in degrees. */
  angle?: number;
  /** Another point does the same, so Tab passes this one by. */
  isSpare?: boolean;
  press?(): void;
  /** It was dragged to where nothing can be chosen. */
  miss?(): void;
}

export interface Drawing {
  /** Returns any buttons of the game's own. */
  show(board: Board<never, never>): Choice[];
}

export interface RinkScenery {
  columns: number;
  rows: number;
  zoneDepth: number;
  creaseDepth: number;
  goalRows: Xy;
  dots: { at: string; circle: number | null }[];
}

export interface Figure {
  id: string;
  side: Side;
  mark: string;
  at: string;
  speed: number;
}

export interface Rink {
  score: BySide<number>;
  figures: Figure[];
  active: string | null;
  puck: string | null;
  carrier: string | null;
  slide: string[];
  trails: Trail[];
  threat: Trail[];
  remarks: string[];
}

export interface LineUp {
  figures: (Figure & { name: string; room: string[] })[];
  formations: { label: string; points: string[] }[];
  isSecond: boolean;
}

export interface OwnFigure {
  id: string;
  seat: number;
  mark: string;
  at: string | null;
  label: string;
  hasOrder: boolean;
  canOrder: boolean;
}

export interface Orders {
  figures: OwnFigure[];
  selected: string | null;
  plans: Trail[];
  holds: string[];
  lineUp: LineUp | null;
}

export interface MapScenery {
  cells: { name: string; at: Xy; territory: Side | null; isBase: boolean }[];
  lines: [string, string][];
  fleets: BySide<string>;
}

export interface Face {
  name: string;
  kind: string;
  caption: string;
  value: number;
  rule: string;
}

export interface StarMap {
  ships: { id: string; side: Side; mark: number; at: string }[];
  flags: BySide<{ at: string; carrier: string | null }>;
  active: string | null;
  trails: Trail[];
  threat: string[];
  battle: BySide<boolean> | null;
  reveal: { cards: BySide<Face>; winner: Side | null; words: string } | null;
}

export interface Hand {
  hand: Face[];
  picked: number | null;
}
