// What the page is sent, and sends. Package snapshot and message.go say what each field means.

type Span = { text?: string; role?: string; tile?: number[] };
type Line = Span[];
type Point = { x: number; y: number };

type Tile = Point & { key: string; numbers: number[]; upright: boolean; look?: string; depth?: number; by: number };
type Link = { from: Point; to: Point; folded: boolean };
type Sign = Point & { kind: string; text: string; says?: string; seat: number };
type Board = { least: number; frame: Point[]; tiles: Tile[]; links: Link[]; signs: Sign[]; caption: Line; folded: boolean };
type Place = { move: string; tile?: string; ghost?: Tile; spots: Point[]; says: Line };

type Seat = { name: string; figures: Line; note: Line; open?: Line; turn: boolean };
type Held = { tile: string; a: number; b: number; fresh: boolean };
type Result = { title: string; lines: Line[]; rows: { name: string; points: string; total: number; left: Line }[] };
type Sheet = { title: string; rows: { label: string; points: number[]; note: string }[] };
type Table = {
  at: number; seat: number; round: number; title: string; status: string; numerals: boolean; seats: Seat[];
  talk: { number: number; line: Line }[]; invite: { code: string; ssh: string; sitters: Line[] }; owner: boolean;
  board?: Board; hand?: Held[]; places?: Place[]; buttons?: { label: string; do: string; move?: string }[];
  turn: boolean; say?: Line[]; log?: Line[]; seconds?: number; canTip: boolean; canUndo: boolean; result?: Result; sheet?: Sheet;
};

type Rules = { title: string; parts: { heading?: boolean; diagram?: boolean; text: Line }[] };
type Offer = { name: string; title: string; pitch: string; players: number[]; usual: number };
type Lobby = { tables?: { code: string; about: string; verb: string }[]; games?: Offer[] };
type Welcome = { about: string; suggested: string; free: boolean };
type Tip = { at: number; move: string; text: string };
type Message = {
  lobby?: Lobby; welcome?: Welcome; table?: Table; rules?: Rules; tip?: Tip;
  opened?: string; notice?: string; refusal?: string; gone?: { why: string; retry: boolean };
};

type Room = { width: number; height: number; whole: boolean };
type Ask = {
  do: string; at?: number; seat?: number; move?: string; hand?: string[]; text?: string; watch?: boolean;
  room?: Room; game?: string; players?: number; listed?: boolean;
};
