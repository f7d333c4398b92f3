// Generated from the `protocol` crate by `client/generate-types`. Do not edit.

export type Access = { 
/**
 * Nobody new may enter.
 */
locked: boolean, 
/**
 * Whether those with no seat may stay once the game has started.
 */
spectators: boolean, 
/**
 * Shown among the open tables while a seat is free.
 */
listed: boolean, };

/**
 * What a push holds, once it is decrypted.
 */
export type Alert = { kind: AlertKind, room: string, 
/**
 * In the subscription's language, as is `body`.
 */
title: string, body: string, };

export type AlertKind = "turn" | "sat" | "started" | "rematch" | "challenge" | "declined" | "low_time" | "won" | "lost" | "drawn" | "abandoned";

/**
 * The answer to `POST /api/balance`.
 */
export type Balance = { wins: { [key in Seat]?: number }, draws: number, median_rounds: number, 
/**
 * Of each game, so that several answers can be added up.
 */
rounds: Array<number>, };

/**
 * `POST /api/balance`
 */
export type BalanceTest = { game: GameKind, options?: object, 
/**
 * A seat that is left out is played by the easy bot.
 */
levels?: { [key in Seat]?: Level }, 
/**
 * At most so many are played: 1 to 400.
 */
games?: number, 
/**
 * The same seed plays the same games.
 */
seed?: number, };

/**
 * `PATCH /api/me/opponents/ID`
 */
export type Block = { blocked: boolean, };

/**
 * `swap` and `rotate` are always legal, so `legal` leaves them out.
 */
export type BouclesAction = { "type": "swap", a: Square, b: Square, } | { "type": "rotate", cell: Square, turns: number, } | { "type": "undo" } | { "type": "reset" } | { "type": "hint" };

export type BouclesCell = { cell: Square, piece: number, turns: number, changed: boolean, 
/**
 * As they lie now. A piece lists its segments in the same order however it is turned.
 */
segments: [LoopSegment, LoopSegment, LoopSegment, LoopSegment], };

export type BouclesEvent = { "type": "swapped", a: Square, b: Square, } | { "type": "rotated", cell: Square, turns: number, } | { "type": "undone" } | { "type": "reset" } | { "type": "hint_asked" };

export type BouclesOptions = { 
/**
 * `classic`, `random`, or 36 `piece.turns` in reading order. A daily's is `random`.
 */
board: string, daily: Daily, 
/**
 * With a `random` board: its proven par, from 1 to 4. A daily's is the server's choice.
 */
par?: number, 
/**
 * The rung of the ladder that a written board is a second try at.
 */
rung?: string, };

export type BouclesView = { 
/**
 * The opening board, written out. As the `board` option, it deals this puzzle again.
 */
start: string, 
/**
 * Null until the solver has answered.
 */
par: Par | null, hints_used: number, 
/**
 * A `swap` or a `rotate` that leads towards a solution. It lasts until the board changes.
 */
hint: BouclesAction | null, 
/**
 * A hint was asked for and is on its way.
 */
thinking: boolean, 
/**
 * The best solution known, once the game is over.
 */
solution: Layout | null, 
/**
 * Written out.
 */
board: string, 
/**
 * In reading order.
 */
cells: Array<BouclesCell>, 
/**
 * Each loop's length in segments, 144 in all. The first is the thread.
 */
loops: Array<number>, 
/**
 * How many cells differ from the start.
 */
changed: number, };

/**
 * The box on `e5`: closed, or what it turned out to hold.
 */
export type BoxView = "closed" | "alive" | "dead";

/**
 * The same, in a list of one's rooms.
 */
export type CardChallenge = { 
/**
 * The other party's id among your opponents.
 */
opponent: string, name: string, from_you: boolean, declined: boolean, };

export type CardSeat = { seat: Seat, 
/**
 * Null for a free seat.
 */
name: string | null, bot: Level | null, you: boolean, 
/**
 * They have deleted their data.
 */
deleted: boolean, wants_rematch: boolean, };

export type CatAction = { "type": "hide", cell: Cell, } | { "type": "place_mouse", cell: Cell, } | { "type": "place_cheese", cell: Cell, } | { "type": "token", paws: Paw, } | { "type": "move", mouse?: Mouse, to: Cell, } | { "type": "rotate", tile: Tile, way: Way, } | { "type": "eat", mouse: Mouse, } | { "type": "dig", wall: Edge, } | { "type": "force", paws: Paw, } | { "type": "reveal" } | { "type": "free", mouse: Mouse, } | { "type": "undo" } | { "type": "end_turn" };

/**
 * The turn log. The cat's own log also holds its hiding place and its steps.
 */
export type CatEvent = { "type": "hid", cell: Cell | null, } | { "type": "mouse_placed", mouse: Mouse, cell: Cell, } | { "type": "cheese_placed", seat: Seat, cell: Cell, } | { "type": "turn_began", seat: Seat, round: number, } | { "type": "token", paws: Paw, forced: boolean, } | { "type": "cat_moved", path: Array<Cell>, } | { "type": "mouse_moved", mouse: Mouse, path: Array<Cell>, } | { "type": "rotated", tile: Tile, way: Way, } | { "type": "mouse_eaten", mouse: Mouse, cell: Cell, } | { "type": "cheese_eaten", mouse: Mouse, cell: Cell, } | { "type": "paw_gained" } | { "type": "dug", wall: Edge, } | { "type": "forced", paws: Paw, } | { "type": "revealed", cell: Cell, } | { "type": "shown", cell: Cell, } | { "type": "freed", mouse: Mouse, alive: boolean, };

export type CatOptions = { 
/**
 * The maze's number, from 0 to 4294967295. Null deals a new maze.
 */
maze: number | null, schroedinger: boolean, tunnelling: boolean, 
/**
 * Whether views show where the cat can be.
 */
cloud: boolean, 
/**
 * Absent unless it was given. The players then set up by hand.
 */
setup?: CatSetup, 
/**
 * The page shows its coach. It changes nothing in the game.
 */
coach?: boolean, house?: House, 
/**
 * In place of `house`.
 */
preset?: Preset, handicap?: Handicap, 
/**
 * Written by the server: the numbers that a preset or a handicap came to. Stored games play by
 * these, so that both can be tuned again.
 */
in_force?: House, };

export type CatPhase = "hide" | "place_mice" | "place_cheese" | "cat_turn" | "mice_turn" | "over";

/**
 * Who puts down the mice and the cheese. Either way, the cat first chooses where to hide.
 */
export type CatSetup = "manual" | "instant";

/**
 * While the cat drafts its turn, only its own view moves.
 */
export type CatView = { phase: CatPhase, 
/**
 * 0 during set-up.
 */
round: number, maze: number, tunnelling: boolean, 
/**
 * The rules in force. Absent in the usual game.
 */
house?: House, 
/**
 * A wall inside a tile is listed once, on the north or east of a cell. A wall on a rim is
 * listed from its own tile's cell, so two can stand back to back.
 */
walls: Array<Edge>, 
/**
 * Those of `walls` that have a mouse hole.
 */
holes: Array<Edge>, 
/**
 * Those of `walls` that the cat can tunnel through. Empty without the variant.
 */
barriers: Array<Edge>, 
/**
 * The cat's cell: for the cat, and for everyone once the game is over.
 */
cat: Cell | null, 
/**
 * Where the cat was last revealed or last ate. It turns with its tile.
 */
last_seen: LastSeen | null, 
/**
 * The mice in the maze.
 */
mice: Array<MouseView>, eaten_mice: Array<Mouse>, cheeses: Array<Cell>, cheeses_eaten: number, 
/**
 * Eaten cheeses not yet spent on powers.
 */
bank: number, 
/**
 * Null without the variant.
 */
box: BoxView | null, 
/**
 * The tokens that the cat owns. The bonus one is absent until it is won.
 */
paws: Array<PawView>, 
/**
 * The token that the mice have fixed for the cat's current or next turn.
 */
forced: Paw | null, 
/**
 * The token in play, for the cat.
 */
token: Paw | null, 
/**
 * Points left in this turn. Null when unknown to this viewer, or before a token is picked.
 */
points: number | null, 
/**
 * Rotations that the side to play may not make, since they would undo the opponent's.
 */
banned: Array<Rotation>, 
/**
 * Those that the rules have.
 */
powers: Array<PowerView>, 
/**
 * Each legal `move`, with its cost.
 */
reach: Array<Reach>, 
/**
 * Why the cat may not eat on this turn, or not yet. For the cat.
 */
no_eating: Obstacle | null, 
/**
 * In set-up, a good legal placement for this viewer. Never a hiding place.
 */
suggestion: CatAction | null, 
/**
 * Rounds left before a draw, once it is near enough to show.
 */
draw_in: number | null, 
/**
 * For the side to play: this turn has used all the undos that a turn may have.
 */
out_of_undos: boolean, 
/**
 * Every cell where the cat can be, from public facts alone. Null if the room has it off.
 */
cloud: Array<Cell> | null, 
/**
 * The cells where a mouse could be eaten in the cat's coming turn, as far as the cloud can
 * tell. Against a token over 4 it may list a few more. Only for a socket that has asked for `aids`.
 */
danger?: Array<Cell>, 
/**
 * With `aids`: for each cell of `danger`, the chance that a mouse left there is eaten in the
 * cat's coming turn, from public facts alone.
 */
risk?: Record<Cell, number>, 
/**
 * With `aids`: for each cell of `cloud`, the chance that the cat is there.
 */
likelihood?: Record<Cell, number>, 
/**
 * With `aids`: each move of the side to play, with its path. Before the cat has picked a
 * token, those that its largest would allow, and one of no steps.
 */
routes?: Array<Route>, 
/**
 * With `aids`: what each rotation would leave in reach of the side to play, on the same terms.
 */
previews?: Array<RotationPreview>, 
/**
 * With `aids`, in a replay too, and until the mice next act: the cells that the cloud gained at
 * each step of the cat's last turn, before any meal. Empty at other times.
 */
spread?: Array<Array<Cell>>, 
/**
 * In the truth of a replay, and with `aids` once the game is over.
 */
hindsight?: Hindsight, };

/**
 * `"a1"` (bottom left) to `"i9"` (top right).
 */
export type Cell = string;

/**
 * In a `room` frame, until the game starts: the host has challenged one of their opponents.
 */
export type Challenge = { 
/**
 * The challenged player's id in this room.
 */
member: number, name: string, 
/**
 * Until they decline, only they and the host may sit down.
 */
declined: boolean, };

export type ChancePoint = { 
/**
 * A step of the replay.
 */
step: number, 
/**
 * An estimate of the first seat's chance of winning, by what that seat could know.
 */
chance: number, 
/**
 * The same for the second seat.
 */
second: number, };

/**
 * One new line or, after a hello, the last hundred if there are any.
 */
export type ChatFrame = { lines: Array<ChatLine>, };

export type ChatLine = { 
/**
 * Counts this room's lines from 1.
 */
number: number, 
/**
 * The speaker's id in this room.
 */
member: number, name: string, } & ({ "text": string } | { "phrase": Phrase });

/**
 * `POST /api/rooms/CODE/read`: the caller has read the chat up to this line.
 */
export type ChatRead = { line: number, };

export type ClientMessage = { "type": "hello", token: string, 
/**
 * As in `visibility`.
 */
hidden?: boolean, 
/**
 * Shows this socket only what a spectator may know, even if you have a seat. It can do
 * nothing, and does not make you present.
 */
spectator?: boolean, 
/**
 * In a room for two on one device: the seat that this socket plays. If it is absent, the
 * seat to play, unless that one has secrets.
 */
seat?: Seat, 
/**
 * Asks for lean frames: a `state` with `"changes":true` leaves out what has not changed.
 */
changes?: boolean, 
/**
 * As the `aids` message, from the first `state` on.
 */
aids?: boolean, } | { "type": "visibility", hidden: boolean, 
/**
 * With `hidden`: nobody has touched the page for so long. An alert that was held back in
 * that time, because the page was in sight, is sent now.
 */
untouched_ms?: number, } | { "type": "sit", seat?: Seat, } | { "type": "stand" } | { "type": "add_bot", seat?: Seat, level: Level, } | { "type": "aids", on: boolean, } | { "type": "act", seq: number, action: object, } | { "type": "resign" } | { "type": "offer_draw" } | { "type": "decline_draw" } | { "type": "claim_win" } | { "type": "rematch", game?: GameKind, keep_board?: boolean, step?: boolean, } | { "type": "decline_rematch" } | { "type": "chat", } & ({ "text": string } | { "phrase": Phrase }) | { "type": "configure", game?: GameKind, options?: object, clock?: TimeControl, } | { "type": "free_seat", seat: Seat, } | { "type": "set_access", locked?: boolean, spectators?: boolean, listed?: boolean, } | { "type": "remove", member: number, } | { "type": "ping" };

/**
 * A seat's time as the frame was sent. Count down from its arrival, not from the device's date.
 */
export type ClockView = { seat: Seat, left_ms: number, running: boolean, };

export type CloseCall = { mouse: Mouse, cell: Cell, round: number, 
/**
 * The cat's steps from the mouse. 0 is the same cell.
 */
steps: number, };

export type ClubChallenge = { room: string, game: GameKind, options: Record<string, unknown>, from: number, };

/**
 * `PATCH /api/clubs/CODE`. What is left out stays as it is.
 */
export type ClubChange = { name?: string, locked?: boolean, chat?: boolean, 
/**
 * It holds for the games that start afterwards.
 */
challenges_count?: boolean, };

/**
 * All that an outsider learns of a club.
 */
export type ClubFound = { 
/**
 * The code in its canonical form.
 */
club: string, name: string, };

/**
 * The answer to `GET /api/clubs/CODE` for a member, and the `club` frame.
 */
export type ClubFrame = { 
/**
 * If it is there, the lists hold only the rows that are new or have changed.
 */
gone?: GoneRows, 
/**
 * A projector is nobody.
 */
you?: ClubYou, club: string, name: string, locked: boolean, 
/**
 * Whether people may chat at its tables.
 */
chat: boolean, 
/**
 * Whether the games that members start by a challenge count in the standings.
 */
challenges_count: boolean, 
/**
 * The number of the latest evening, or 0 before the first.
 */
evening: number, 
/**
 * When its first game started.
 */
evening_began_at: number | null, 
/**
 * The next table will begin a new evening.
 */
evening_is_over: boolean, 
/**
 * The last round of the evening, or 0 before its first.
 */
round: number, 
/**
 * Who had the bye in that round.
 */
bye: number | null, 
/**
 * In order of joining.
 */
members: Array<ClubMember>, 
/**
 * Those in play, and those that count and were opened since the last round began.
 */
tables: Array<ClubTable>, 
/**
 * One for each member. They are a list apart, since one result changes dozens.
 */
tie_breaks: Array<TieBreak>, };

export type ClubLeader = { id: number, name: string, days: number, 
/**
 * The sum over those days.
 */
score: number, };

/**
 * The answer to `GET /api/clubs/CODE/leaderboard/GAME`.
 */
export type ClubLeaderboard = { 
/**
 * One day, or a week from Monday to Sunday.
 */
first_day: string, last_day: string, today: string, 
/**
 * By days ranked, and then by score.
 */
leaders: Array<ClubLeader>, };

/**
 * The answer to `GET /api/me/clubs`.
 */
export type ClubList = { clubs: Array<ClubFound>, };

export type ClubMember = { 
/**
 * It means nothing outside this club.
 */
id: number, 
/**
 * No other member has it.
 */
name: string, organiser: boolean, 
/**
 * Rounds pair them when they are present.
 */
plays: boolean, 
/**
 * They have had the club open in the last half minute.
 */
present: boolean, evening: Tally, wins: number, losses: number, draws: number, byes: number, 
/**
 * One for a win or a bye, and a half for a draw.
 */
points: number, };

export type ClubTable = { room: string, game: GameKind, 
/**
 * Members' ids. Null for the bot, and for someone who is not among the members sent with it.
 */
seats: { [key in Seat]?: number | null }, bot: Level | null, 
/**
 * Whether its result goes into the standings.
 */
counts: boolean, outcome: Outcome | null, };

export type ClubYou = { id: number, organiser: boolean, 
/**
 * The room of your latest game that is in play.
 */
table: string | null, 
/**
 * Those that await your answer.
 */
challenges: Array<ClubChallenge>, };

export type Colour = "red" | "blue" | "green" | "violet";

/**
 * The `daily` option: true for today's puzzle, or a past date such as `"2027-03-01"`.
 * A room always shows the date.
 */
export type Daily = boolean | string;

/**
 * The answer to `POST /api/device`.
 */
export type Device = { 
/**
 * What the cookie now holds, if the browser keeps it. Some may stand for nobody.
 */
tokens: Array<string>, };

/**
 * `POST /api/device`: changes the list of tokens in this browser's cookie. `{}` only reads it.
 */
export type DeviceChange = { 
/**
 * These go first, in this order.
 */
add?: Array<string>, remove?: Array<string>, };

/**
 * The answer to `POST /api/me/links`: another token for the same player.
 */
export type DeviceLink = { token: string, };

/**
 * The answer to `GET /api/me/devices`.
 */
export type DeviceList = { 
/**
 * The one that asks comes first.
 */
devices: Array<ListedDevice>, links: Array<UnusedLink>, };

export type DuelAction = { "type": "place", piece: number, turns: number, };

export type DuelCell = { cell: Square, piece: number, turns: number, 
/**
 * As they lie. A piece lists its segments in the same order however it is turned.
 */
segments: [DuelSegment, DuelSegment, DuelSegment, DuelSegment], };

export type DuelEnd = { seat: Seat, 
/**
 * The empty cell that it faces, and the port by which it will enter.
 */
cell: Square, port: Port, score: number, };

export type DuelEvent = { "type": "placed", seat: Seat, cell: Square, piece: number, turns: number, runs: Array<Run>, closes: boolean, };

export type DuelOptions = Record<symbol, never>;

export type DuelSegment = { 
/**
 * On piece 35 the first segment stands for the two ends: the first player's, then the second's.
 */
ports: [Port, Port], 
/**
 * Whose end ran here, if either did.
 */
run_by: Seat | null, };

export type DuelView = { 
/**
 * The pieces laid so far, in reading order.
 */
cells: Array<DuelCell>, 
/**
 * The first player's, then the second's.
 */
ends: [DuelEnd, DuelEnd], offer: Array<Unlaid>, 
/**
 * The next to come on offer is first.
 */
queue: Array<Unlaid>, 
/**
 * What each piece on offer would do, each way round. For the player to move.
 */
ghosts: Array<Ghost>, };

/**
 * One side of one cell: `"e5n"`, `"e5e"`, `"e5s"` or `"e5w"`. North is towards row 9.
 */
export type Edge = string;

/**
 * `DELETE /api/me/push`
 */
export type EndedSubscription = { endpoint: string, };

export type Ending = "resigned" | "agreed" | "out_of_time" | "left" | "abandoned" | "awarded" | "voided" | "mice_eaten" | "cheese_eaten" | "nothing_eaten" | "thread_closed" | "solved" | "track_full" | "finished" | "last_action";

/**
 * Why a request or a message was refused. Codes are added, never changed.
 */
export type ErrorCode = "malformed" | "unknown_type" | "too_large" | "too_fast" | "not_found" | "method_not_allowed" | "bad_token" | "bad_name" | "hello_first" | "unknown_room" | "unknown_game" | "unknown_rules" | "unknown_option" | "bad_option" | "unknown_seat" | "seat_taken" | "not_seated" | "not_started" | "already_started" | "not_finished" | "game_over" | "not_your_turn" | "illegal_action" | "stale" | "missing_piece" | "repeated_piece" | "unknown_piece" | "already_solved" | "future_day" | "daily_is_private" | "host_only" | "no_bots" | "not_a_replay" | "newer_replay" | "damaged_replay" | "room_locked" | "removed" | "no_spectators" | "room_full" | "room_worn_out" | "unknown_member" | "not_a_spectator" | "no_draw" | "nothing_to_claim" | "bad_chat" | "chat_full" | "too_many_links" | "too_many_sockets" | "too_many_rooms" | "bad_key" | "bad_origin" | "store_failed" | "unavailable" | "computer_failed" | "opponent_deleted" | "unknown_pairing" | "not_your_seat" | "too_many_players" | "private_server" | "name_removed" | "no_push" | "unknown_push_service" | "bad_push_keys" | "too_many_subscriptions" | "unknown_opponent" | "challenge_blocked" | "too_many_challenges" | "seat_kept" | "unknown_club" | "not_in_club" | "removed_from_club" | "club_locked" | "club_full" | "bad_club_name" | "organiser_only" | "last_organiser" | "too_many_clubs" | "too_few_members" | "too_many_tables" | "still_playing" | "unknown_projector" | "chat_is_off" | "run_by_club" | "unknown_link" | "link_used" | "link_lapsed" | "link_revoked" | "closed_tile";

/**
 * The answer to `GET /api/clubs/CODE/evenings/NUMBER`.
 */
export type Evening = { 
/**
 * Those who took part, even if they have left the club since.
 */
members: Array<ClubMember>, tie_breaks: Array<TieBreak>, 
/**
 * Round 0 holds the games that started before the first.
 */
rounds: Array<Round>, };

export type EveningFound = { evening: number, began_at: number, };

/**
 * The answer to `GET /api/clubs/CODE/evenings`.
 */
export type EveningList = { 
/**
 * The latest first.
 */
evenings: Array<EveningFound>, };

export type Footprint = { cell: Cell, round: number, };

export type GameKind = "quantum_cat" | "boucles_duel" | "boucles" | "shunt";

export type Ghost = { piece: number, turns: number, segments: [[Port, Port], [Port, Port], [Port, Port], [Port, Port]], runs: Array<Run>, 
/**
 * It would join the two ends, which is legal only when nothing else is.
 */
closes: boolean, };

export type GoneRows = { 
/**
 * Their tie-breaks go too.
 */
members: Array<number>, tables: Array<string>, };

/**
 * The option `handicap`, in a game that has one.
 */
export type Handicap = { 
/**
 * The seat that is helped.
 */
seat: Seat, 
/**
 * 1 to 4.
 */
steps: number, };

/**
 * What happened so far. Its cells have turned with their tiles since.
 */
export type Hindsight = { 
/**
 * Each cell that the cat has stood on, in order.
 */
trail: Array<Footprint>, near_misses: Array<NearMiss>, 
/**
 * The nearest that a mouse came to the cat, and lived through the cat's next turn.
 */
closest_call: CloseCall | null, };

/**
 * What is left out is as in the usual game. Stored games rely on that, so a default never changes.
 */
export type House = { 
/**
 * Up to 40 characters.
 */
name?: string, 
/**
 * The cat's tokens: one to four different ones, from 1 to 6.
 */
paws: Array<Paw>, 
/**
 * Won with the second mouse. Null, or a token already held, means none.
 */
bonus_paw: Paw | null, 
/**
 * 2 to 4.
 */
mice: number, 
/**
 * The mice's, in each turn: 2 to 5.
 */
points: number, 
/**
 * 3 to 9.
 */
cheeses: number, prices: Prices, rotations: boolean, 
/**
 * 2 to 9: the cat is shown at the end of every such round.
 */
seen_every: number | null, 
/**
 * 5 to 50: so many rounds running with nothing eaten are a draw.
 */
quiet_rounds: number, 
/**
 * Nine. Absent for the usual ones.
 */
tiles?: Array<Array<string>>, };

export type KeyTurn = { seat: Seat, round: number, 
/**
 * The replay's steps just before the turn and just after it.
 */
step: number, end_step: number, 
/**
 * How far its player's line falls in `chances`: over the turn, or for a sound turn over the reply.
 */
cost: number, reason: Reason, 
/**
 * The actions of a better turn. Empty for a sound turn.
 */
better: object[], 
/**
 * The steps that those actions would have put after `step`.
 */
better_steps: Array<ReplayStep>, };

/**
 * `POST /api/me/ladders/GAME`, and its answer: the best result on each rung.
 */
export type Ladder = { rungs: { [key in string]: RungResult }, };

/**
 * The settings of two opponents' last game. It is stored as JSON, so a new field needs a default.
 */
export type LastGame = { game: GameKind, options: Record<string, unknown>, clock: TimeControl, 
/**
 * The caller's.
 */
seat: Seat, };

export type LastSeen = { cell: Cell, round: number, };

/**
 * A full board with its loops traced.
 */
export type Layout = { 
/**
 * Written out.
 */
board: string, 
/**
 * In reading order.
 */
cells: Array<BouclesCell>, 
/**
 * Each loop's length in segments, 144 in all. The first is the thread.
 */
loops: Array<number>, 
/**
 * How many cells differ from the start.
 */
changed: number, };

export type Leader = { rank: number, name: string, 
/**
 * Points in Shunt, changed cells in Boucles.
 */
score: number, you: boolean, };

/**
 * The answer to `GET /api/leaderboard/GAME?day=DATE`.
 */
export type Leaderboard = { game: GameKind, day: string, 
/**
 * The server's date, whatever the device believes.
 */
today: string, 
/**
 * How long until the next puzzle.
 */
next_in_ms: number, 
/**
 * How many are ranked in all. `leaders` holds the first fifty.
 */
players: number, leaders: Array<Leader>, 
/**
 * The caller's ranked game: the first that they began on that day.
 */
you: OwnGame | null, 
/**
 * Null without a token.
 */
record: PersonalRecord | null, 
/**
 * For a game whose daily has one.
 */
target: Target | null, };

export type Level = "easy" | "medium" | "hard";

/**
 * `POST /api/links`: looks at a private link or, with `token`, uses it.
 */
export type LinkOpening = { code: string, 
/**
 * The device's tokens. If one is that player's already, the link is left as it is.
 */
held?: Array<string>, 
/**
 * 64 random hex digits, which become the device's token.
 */
token?: string, };

export type ListedDevice = { id: string, 
/**
 * Its browser and system. Empty if they are not known.
 */
label: string, current: boolean, 
/**
 * To within five minutes. Null if it has not been seen since the server began to note this.
 */
seen_ms_ago: number | null, };

export type LoopSegment = { 
/**
 * On piece 35 the first segment stands for the thread's two ends, one at each port.
 */
ports: [Port, Port], 
/**
 * An index into `loops`.
 */
loop: number, };

/**
 * The answer to `GET /api/me` and `PATCH /api/me`.
 */
export type Me = { name: string, 
/**
 * How many tokens they have besides their first.
 */
links: number, };

export type Member = { 
/**
 * Stable within this room, and meaningless outside it.
 */
id: number, name: string, present: boolean, 
/**
 * How long they had been away when this was sent. A short time suggests a reconnection.
 */
away_ms: number | null, host: boolean, 
/**
 * They have deleted their data, and so have no name.
 */
deleted: boolean, 
/**
 * Null for a person.
 */
bot: Level | null, };

/**
 * `PATCH /api/clubs/CODE/members/ID`. What is left out stays as it is.
 */
export type MemberChange = { 
/**
 * The name that they show in this club. A blank gives them their own again.
 */
name?: string, organiser?: boolean, plays?: boolean, };

/**
 * The first four start on the nw, ne, sw and se tiles. The fifth is the one in the box.
 */
export type Mouse = "mee" | "kemorty" | "golott" | "rat_bien" | "schroedinger";

export type MouseView = { mouse: Mouse, cell: Cell, 
/**
 * It ate or opened the box, and takes no more steps this turn.
 */
resting: boolean, };

/**
 * A mouse ran over the cat, or the cat ended its turn within a step of it.
 */
export type NearMiss = { mouse: Mouse, cell: Cell, round: number, };

/**
 * `POST /api/clubs`
 */
export type NewClub = { name: string, 
/**
 * The key that this server asks of those who create rooms, if it asks for one.
 */
key?: string, };

/**
 * `POST /api/clubs/CODE/members`
 */
export type NewMember = { 
/**
 * For this club alone. It does not replace one that an organiser gave.
 */
name?: string, };

/**
 * `POST /api/players`
 */
export type NewPlayer = { 
/**
 * Made up by the server if absent.
 */
name?: string, };

/**
 * `POST /api/rooms/CODE/games/N/retries`
 */
export type NewRetry = { 
/**
 * The step of the replay from which you play on, in the seat whose turn it is.
 */
step: number, 
/**
 * The computer's level. Hard if absent.
 */
level?: Level, 
/**
 * The key that this server asks of those who create rooms, if it asks for one.
 */
key?: string, };

/**
 * `POST /api/rooms`
 */
export type NewRoom = { game: GameKind, options?: object, clock?: TimeControl, 
/**
 * Show it among the open tables.
 */
listed?: boolean, 
/**
 * The key that this server asks of those who create rooms, if it asks for one.
 */
key?: string, 
/**
 * The `id` of one of your opponents, to challenge. You are seated, and the other seat is kept for them.
 */
opponent?: string, 
/**
 * Starts a game against the computer, at this level.
 */
bot?: Level, 
/**
 * With `opponent` or `bot`: your own seat. If it is absent, chance picks.
 */
seat?: Seat, 
/**
 * Starts a game for two people who share your device. It has no clock, and nobody else may enter.
 */
one_device?: boolean, };

/**
 * `POST /api/pairings`: a browser with no seat asks to become the player who has one.
 */
export type NewSeatRequest = { room: string, 
/**
 * With none named, any player seated in the room may approve, each for their own seat.
 */
seat?: Seat, };

/**
 * `POST /api/me/push`: a browser's `PushSubscription`, as its `toJSON` gives it.
 */
export type NewSubscription = { endpoint: string, keys: SubscriptionKeys, 
/**
 * Such as `fr` or `fr-CA`. English if it is absent or unknown.
 */
language?: string, };

/**
 * What is to be played at a club's tables, and by whom.
 */
export type NewTables = { game: GameKind, options?: object, clock?: TimeControl, 
/**
 * For `rounds`: by default, those who are present and not playing. For `tables`: two, in the
 * order of the seats. For `challenges`: the one whom you challenge.
 */
members?: Array<number>, 
/**
 * For `rounds`: the odd one out plays this bot, and otherwise has a bye.
 */
bot?: Level, 
/**
 * For `rounds`: the number that it is to have. One that is already paired is not paired again.
 */
round?: number, };

/**
 * Why something is not on offer.
 */
export type Obstacle = "not_enough_cheese" | "not_mice_turn" | "no_wall_to_dig" | "already_forced" | "first_round" | "forced_steps_left";

/**
 * The answer to `POST /api/links`.
 */
export type OpenedLink = { name: string, 
/**
 * Whichever of the tokens sent now stands for that player.
 */
token: string | null, };

export type Opponent = { 
/**
 * It means nothing to anyone but the caller.
 */
id: string, name: string, 
/**
 * The caller's, over all their rooms.
 */
wins: number, losses: number, draws: number, 
/**
 * The caller takes no challenge from them.
 */
blocked: boolean, last: LastGame, 
/**
 * How long ago their last game ended.
 */
idle_ms: number, };

/**
 * The answer to `GET /api/me/opponents`.
 */
export type OpponentList = { 
/**
 * The 250 last played, the latest first.
 */
opponents: Array<Opponent>, };

/**
 * `POST /api/options`, which answers with the options as a room would hold them.
 */
export type OptionsToCheck = { game: GameKind, options?: object, };

export type Outcome = { 
/**
 * Null for a draw.
 */
winner: Seat | null, reason: Ending, };

export type OwnGame = { room: string, game_number: number, 
/**
 * Nothing more that is played in it can count.
 */
finished: boolean, 
/**
 * Its ranking stopped early, at a hint or at another game of the same puzzle.
 */
had_help: boolean, 
/**
 * Null, like `score`, if it does not count: a Boucles board unsolved, or solved with hints.
 */
rank: number | null, score: number | null, };

export type Par = { changed: number, 
/**
 * If not, it is only the best known.
 */
proven: boolean, };

/**
 * A paw token, named by the points that it gives.
 */
export type Paw = number;

export type PawView = { paws: Paw, face_up: boolean, };

export type PersonalRecord = { 
/**
 * Days ranked in a row, up to today or yesterday.
 */
streak: number, days_played: number, best_daily: number | null, 
/**
 * Over whole games, daily or not. Always null in Boucles.
 */
best: number | null, };

export type Phase = "waiting" | "playing" | "finished";

/**
 * Ready-made lines, which each reader sees in their own language.
 */
export type Phrase = "hello" | "good_luck" | "well_played" | "oops" | "one_moment" | "thanks" | "good_game";

export type Picture = { "game": "quantum_cat" } & Scene<CatView, CatAction, CatEvent> | { "game": "boucles_duel" } & Scene<DuelView, DuelAction, DuelEvent> | { "game": "boucles" } & Scene<BouclesView, BouclesAction, BouclesEvent> | { "game": "shunt" } & Scene<ShuntView, ShuntAction, ShuntEvent>;

/**
 * The answer to `POST /api/players`. The token is shown this once.
 */
export type PlayerCreated = { token: string, name: string, };

/**
 * 0 to 7, clockwise round a cell: 0 and 1 on top, 2 and 3 right, 4 and 5 below, 6 and 7 left.
 */
export type Port = number;

export type Power = "dig" | "force" | "reveal";

export type PowerView = { power: Power, price: number, 
/**
 * Null when the mice can use it now.
 */
obstacle: Obstacle | null, };

export type Preset = "kitten";

/**
 * In cheeses, from 1 to 9. Null for no such power.
 */
export type Prices = { dig: number | null, force: number | null, reveal: number | null, };

/**
 * The answer to `POST /api/me/devices`.
 */
export type PrivateLink = { 
/**
 * As in the list of devices.
 */
id: string, code: string, expires_in_ms: number, };

/**
 * The answer to `POST /api/clubs/CODE/projector`.
 */
export type ProjectorKey = { key: string, };

export type Reach = { mouse?: Mouse, to: Cell, cost: number, 
/**
 * The cat could eat a mouse, or this mouse a cheese, on arriving.
 */
meal: boolean, };

/**
 * Why a turn mattered. `played` and `better` are the same measure of the two turns.
 */
export type Reason = { "type": "bad_luck", risk: number, } | { "type": "cornered", risk: number, } | { "type": "strong_reply" } | { "type": "risk", played: number, better: number, } | { "type": "missed_cheese" } | { "type": "long_way" } | { "type": "missed_meal" } | { "type": "spent_token" } | { "type": "open_way" } | { "type": "poor_ambush" } | { "type": "points", played: number, better: number, } | { "type": "gift", played: number, better: number, } | { "type": "later_points", points: number, } | { "type": "decisive" };

/**
 * The body of every HTTP refusal and of every `error` frame.
 */
export type Refusal = { code: ErrorCode, 
/**
 * In English. Clients translate by `code`.
 */
message: string, 
/**
 * The option, field or piece at fault, when there is one.
 */
subject?: string, 
/**
 * On a socket: set if this answers an `act` or a `chat`, which a client may be waiting on.
 */
refused?: RefusedMessage, };

export type RefusedMessage = "act" | "chat";

export type RematchTerms = { game: GameKind, 
/**
 * The same maze, or the same solitaire board.
 */
keep_board: boolean, 
/**
 * With the step of help that the room proposes. Absent if not.
 */
step?: boolean, };

/**
 * `PATCH /api/me`
 */
export type Rename = { name: string, };

/**
 * The answer to `GET /api/rooms/CODE/games/N`. People keep these files: add, and never change.
 */
export type ReplayFile = { 
/**
 * Always `tablee-replay`.
 */
format: string, version: number, game: GameKind, rules: number, options: Record<string, unknown>, players: Array<ReplayPlayer>, 
/**
 * What chance gave, in order, for each purpose. The seed is never exported.
 */
draws: { [key in string]: Array<number> }, moves: Array<ReplayMove>, 
/**
 * In a retry: so many of the moves were copied from the game that it took up.
 */
taken_up_at?: number, outcome: Outcome, };

/**
 * A seat's action or, with no seat, something that the solver found.
 */
export type ReplayMove = { seat: Seat | null, action: object, };

/**
 * The answer to `POST /api/replays?from=N`, whose body is a replay file.
 */
export type ReplayPage = { game: GameKind, 
/**
 * The version of the rules under which it was played.
 */
rules: number, options: Record<string, unknown>, players: Array<ReplayPlayer>, 
/**
 * The seat that saw the truth, in a game with secrets.
 */
keeper: Seat | null, 
/**
 * How many steps the game has, the opening position included. Ask again for the rest.
 */
total: number, 
/**
 * The step at which play begins: after the set-up, or where a retry took the game up.
 */
start: number, from: number, steps: Array<ReplayStep>, };

export type ReplayPlayer = { seat: Seat, name: string, bot: Level | null, };

export type ReplayStep = { 
/**
 * Who just acted, if anyone.
 */
seat: Seat | null, turn: Seat | null, outcome: Outcome | null, 
/**
 * Events run on from step to step and from page to page, as on a socket.
 */
truth: Picture, 
/**
 * What everyone but the keeper saw. Null if it did not change, or if there is no keeper.
 */
public: Picture | null, };

export type Review = { 
/**
 * Before each turn, and at the end.
 */
chances: Array<ChancePoint>, 
/**
 * At most three for each seat, in order of play.
 */
turns: Array<KeyTurn>, };

/**
 * The answer to `GET /api/rooms/CODE/games/N/review`.
 */
export type ReviewState = { "state": "working", percent: number, } | { "state": "done" } & Review;

/**
 * The game of the bot that sets the target.
 */
export type RobotGame = { 
/**
 * Its score after each action that a daily ranks.
 */
pace: Array<number>, replay: ReplayFile, };

export type RoomCard = { room: string, game: GameKind, options: Record<string, unknown>, clock: TimeControl, phase: Phase, game_number: number, seats: Array<CardSeat>, your_turn: boolean, outcome: Outcome | null, 
/**
 * How long ago the turn last passed.
 */
idle_ms: number, challenge: CardChallenge | null, 
/**
 * Someone else has said something that you have not read.
 */
unread_chat: boolean, 
/**
 * This is your ranked game of a daily puzzle.
 */
ranked: boolean, 
/**
 * It is a club's table.
 */
in_club: boolean, one_device: boolean, 
/**
 * It takes up another game from one of its turns.
 */
retry: boolean, };

/**
 * The answer to `POST /api/rooms` and `GET /api/rooms/CODE`.
 */
export type RoomFound = { 
/**
 * The code in its canonical form.
 */
room: string, };

export type RoomFrame = { room: string, game: GameKind, 
/**
 * The version of the rules under which the game is played, or would start.
 */
rules: number, 
/**
 * The game's options, with defaults filled in.
 */
options: Record<string, unknown>, clock: TimeControl, access: Access, phase: Phase, 
/**
 * 0 before the first game.
 */
game_number: number, drawn_games: number, 
/**
 * What those who want a rematch have asked for.
 */
rematch: RematchTerms | null, 
/**
 * After two wins in a row: the loser's seat, for whom a rematch may ask a `step` of help.
 */
step_for: Seat | null, challenge: Challenge | null, 
/**
 * The code of the club whose table this is.
 */
club: string | null, 
/**
 * The host plays both seats, with someone who shares their device.
 */
one_device: boolean, seats: Array<SeatInfo>, 
/**
 * Those who are present and have no seat.
 */
spectators: Array<Member>, 
/**
 * For the host alone: those who entered, have no seat, have left, and may come back.
 */
absent_spectators: Array<Member>, you: You, };

/**
 * The answer to `GET /api/me/rooms` and to `GET /api/rooms`, which lists the open tables.
 */
export type RoomList = { 
/**
 * At most fifty. Your own come in this order: those where a person waits for you (a turn, a
 * challenge, a rematch, unread chat), others with people, other unfinished games, finished games.
 */
rooms: Array<RoomCard>, 
/**
 * If you have more rooms, ask for them with `?after=` and this.
 */
next: string | null, };

export type Rotation = { tile: Tile, way: Way, };

export type RotationPreview = { tile: Tile, way: Way, 
/**
 * The same rotation, once or twice.
 */
times: number, 
/**
 * The points that it takes to get to each cell, the rotations included.
 */
reach: Record<Cell, number>, };

/**
 * The answer to `POST /api/clubs/CODE/rounds`.
 */
export type Round = { round: number, tables: Array<ClubTable>, bye: number | null, };

export type Route = { 
/**
 * It starts on the cell that is left.
 */
path: Array<Cell>, mouse?: Mouse, to: Cell, cost: number, 
/**
 * The cat could eat a mouse, or this mouse a cheese, on arriving.
 */
meal: boolean, };

/**
 * `PATCH /api/clubs/CODE/tables/ROOM`
 */
export type Ruling = { 
/**
 * The winner's seat, `draw` or `void`.
 */
result: Seat | "draw" | "void", };

/**
 * How far one end runs on after a placement. An end that stays put has no run.
 */
export type Run = { seat: Seat, 
/**
 * Two steps in a row on one cell have a turn at the border between them.
 */
steps: Array<Step>, 
/**
 * 0 for the run that closes the thread.
 */
points: number, };

export type RungResult = "solved" | "star";

/**
 * One viewer's picture of one game.
 */
export type Scene<View, Action, Event> = { view: View, 
/**
 * Each entry can be sent back as it is. Empty when it is not this viewer's turn.
 */
legal: Array<Action>, 
/**
 * Keep this many of the events that you hold, then append `events`. An undo lowers it.
 */
events_from: number, events: Array<Event>, };

export type Seat = "cat" | "mice" | "first" | "second" | "solo";

export type SeatInfo = { seat: Seat, player: Member | null, 
/**
 * Games won in this room by whoever sits here now.
 */
wins: number, wants_rematch: boolean, offers_draw: boolean, 
/**
 * The game has started and they have yet to see it. Until they do, no clock runs.
 */
awaited: boolean, 
/**
 * While they are away from a game with an increment clock: how long until `claim_win` works.
 */
forfeits_in_ms: number | null, };

/**
 * The answer to `POST /api/pairings`.
 */
export type SeatRequest = { 
/**
 * To show, and to type into a browser that already has the seat.
 */
code: string, 
/**
 * It stands for nobody until then, and for that browser's player afterwards.
 */
token: string, expires_in_ms: number, };

/**
 * `POST /api/me/pairings`, answered with the room.
 */
export type SeatRequestApproval = { code: string, };

/**
 * The answer to `GET /api/pairings`, asked with the seat request's token.
 */
export type SeatRequestState = { "state": "waiting" } | { "state": "linked", name: string, } | { "state": "lapsed" };

/**
 * The answer to `GET /api/server`.
 */
export type ServerInfo = { version: string, 
/**
 * Where invites point: the tunnel's address while it is ready, or else the operator's. Ends with a slash.
 */
public_url: string | null, 
/**
 * This server's address on the local network, told only to a page on the same machine.
 */
lan_url: string | null, 
/**
 * Null if the server does not share.
 */
tunnel: TunnelState | null, 
/**
 * The command that would let friends in from anywhere, if one would.
 */
to_share: string | null, 
/**
 * Whether creating a room needs the operator's key.
 */
needs_key: boolean, 
/**
 * Lists, leaderboards and games are only for those with the key or an invite.
 */
private: boolean, 
/**
 * The operator's legal and privacy notice.
 */
about_url: string | null, 
/**
 * How many daily backups it keeps, in which deleted data lasts. 0 if it makes none itself.
 */
backups_kept: number, 
/**
 * This request came through a proxy that the server does not trust, whose visitors therefore
 * share one address's limits.
 */
untrusted_proxy: boolean, 
/**
 * The `applicationServerKey` for Web Push, in base64url. Null if this server sends no alerts.
 */
push_key: string | null, };

/**
 * `POST /api/me/key`: lets the caller into a private server.
 */
export type ServerKey = { key: string, };

export type ServerMessage = { "type": "room" } & RoomFrame | { "type": "state" } & StateFrame | { "type": "chat" } & ChatFrame | { "type": "error" } & Refusal | { "type": "pong" } | { "type": "club" } & ClubFrame;

/**
 * Index 0 is the wagon coupled to the locomotive.
 */
export type ShuntAction = { "type": "shunt", index: number, } | { "type": "uncouple", index: number, } | { "type": "call" } | { "type": "finish" };

/**
 * Played in order, these turn one view's train into the next's.
 */
export type ShuntEvent = { "type": "shunted", index: number, } | { "type": "uncoupled", index: number, wagon: Wagon, } | { "type": "shipped", index: number, wagons: Array<Wagon>, base: number, gold: number, chain: number, line: number, points: number, } | { "type": "cleared", base: number, per_line: number, line: number, points: number, } | { "type": "arrived", wagon: Wagon, } | { "type": "line_rose", line: number, };

export type ShuntOptions = { daily: Daily, };

export type ShuntView = { train: Array<Wagon>, 
/**
 * The next three arrivals, the first first.
 */
queue: Array<Wagon>, score: number, line: number, 
/**
 * How many are left.
 */
uncouples: number, 
/**
 * How many wagons the track holds.
 */
places: number, 
/**
 * The indices of wagons that an arrival has lined up into a block.
 */
ready: Array<number>, 
/**
 * The track is full: a shunt that ships nothing ends the game.
 */
last_chance: boolean, shipped: number, 
/**
 * How many more wagons raise the Line.
 */
to_next_line: number, longest_chain: number, actions: number, 
/**
 * The score that a leaderboard takes: it stops when `ranked_actions_left` reaches 0.
 */
ranked_score: number, ranked_actions_left: number, 
/**
 * In a daily, at its last ranked action and once it is over: the score after each of its ranked actions.
 */
pace?: Array<number>, };

/**
 * A cell of the Boucles board: `"a1"` (bottom left) to `"f6"` (top right).
 */
export type Square = string;

export type StateFrame = { 
/**
 * Null for a spectator.
 */
seat: Seat | null, 
/**
 * How many of this player's actions have been accepted in this room, over all its games.
 */
seq: number, 
/**
 * How many of the last of those are a draft, which this socket alone holds. It is saved with
 * the first action that others can see, and a socket that dials again starts without it.
 */
drafted: number, 
/**
 * 1 for the room's first game, and one more for each rematch.
 */
game_number: number, 
/**
 * Who may act. Null once the game is over.
 */
turn: Seat | null, outcome: Outcome | null, 
/**
 * Null in a game with no clock.
 */
clocks: Array<ClockView> | null, } & ({ "game": "quantum_cat" } & Scene<CatView, CatAction, CatEvent> | { "game": "boucles_duel" } & Scene<DuelView, DuelAction, DuelEvent> | { "game": "boucles" } & Scene<BouclesView, BouclesAction, BouclesEvent> | { "game": "shunt" } & Scene<ShuntView, ShuntAction, ShuntEvent>);

export type Step = { cell: Square, from: Port, to: Port, };

/**
 * Both in base64url.
 */
export type SubscriptionKeys = { p256dh: string, auth: string, };

export type Tally = { wins: number, losses: number, draws: number, byes: number, 
/**
 * One for a win or a bye, and a half for a draw.
 */
points: number, };

/**
 * The score of a bot that played the day's puzzle seeing only what a player sees.
 */
export type Target = { 
/**
 * The scores that earn bronze, silver and gold. The last is the bot's.
 */
medals: [number, number, number], 
/**
 * Its score after each action. Null until your ranked game or the day is over.
 */
pace: Array<number> | null, };

export type TieBreak = { id: number, 
/**
 * The sum of the evening's points of everyone whom they played in it.
 */
points: number, };

export type Tile = "nw" | "n" | "ne" | "w" | "centre" | "e" | "sw" | "s" | "se";

export type TimeControl = { "type": "none" } | { "type": "increment", seconds: number, increment: number, } | { "type": "days", days: number, };

export type TunnelState = "connecting" | "ready" | "not_installed" | "unreachable" | "stopped";

/**
 * A piece that is not on the board, unturned.
 */
export type Unlaid = { piece: number, segments: [[Port, Port], [Port, Port], [Port, Port], [Port, Port]], };

export type UnusedLink = { id: string, expires_in_ms: number, };

export type Wagon = { colour: Colour, gold: boolean, };

export type Way = "clockwise" | "anticlockwise";

export type You = { id: number, name: string, seat: Seat | null, host: boolean, };

export const HOUSE_RANGES = {"cheeses":{"end":9,"start":3},"longest_name":40,"mice":{"end":4,"start":2},"most_tokens":4,"paws":{"end":6,"start":1},"points":{"end":5,"start":2},"prices":{"end":9,"start":1},"quiet_rounds":{"end":50,"start":5},"seen_every":{"end":9,"start":2}};

export const MOST_STEPS_OF_HELP = 4;

export const USUAL_HOUSE: House = {"bonus_paw":3,"cheeses":9,"mice":4,"paws":[1,2,4],"points":3,"prices":{"dig":2,"force":3,"reveal":4},"quiet_rounds":20,"rotations":true,"seen_every":null};

export const USUAL_TILES: string[][] = [["+-+o+ +","o |   |","+ +~+ +","       ","+ +o+-+","       ","+ + + +"],["+o+ + +","o |   |","+ +-+ +","       ","+ + +o+","  ~   o","+ + + +"],["+o+ +-+","|      ","+~+ + +","| o |  ","+ +o+ +","       ","+ + + +"],["+ + + +","  | ~ o","+ + + +","o      ","+ + + +","  o o |","+ +-+ +"],["+o+ +-+","    o  ","+~+ + +","       ","+-+ +o+","       ","+-+-+ +"],["+ + + +","~      ","+-+ +o+","    o  ","+ +o+ +","|     |","+ +o+ +"],["+ +o+ +","    o |","+ + + +","~ |   o","+-+ +-+","       ","+ + + +"],["+-+ + +","       ","+o+ +-+","       ","+o+ + +","~   o |","+o+ + +"],["+ +o+ +","    |  ","+ + + +","| |    ","+ + + +","  | ~ o","+o+ + +"]];
