//! A room's seats, game, requests, clocks and score. Every `now` is an [uptime](crate::uptime).
//!
//! A room never changes in place: judging a message gives the next room, which counts once it is stored.

use serde::{Deserialize, Serialize};
use wuziqi_rules::game::{Action, Clock, Ending, Entry, Game, Outcome, Protocol, Seat, Settings};
use wuziqi_rules::{Colour, Error};

use crate::protocol::{
    Choice, Clocks, Holder, Incoming, NewRoom, Options, Outgoing, Refusal, Request, Score, Seats, Standing,
    Token, What,
};

/// The milliseconds of each move that are put down to the network, and not charged.
pub const LAG: i64 = 300;

/// One of a room's two people, who stays the same when a rematch exchanges the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(usize);

impl Player {
    /// 0 for the one whose seat is the first in the first round, and 1 for the other.
    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Account {
    hash: String,
    picture: Choice,
}

/// All that is stored of a room besides its game and its version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Session {
    players: [Option<Account>; 2],
    request: Option<Request>,
    declined: Option<Request>,
    round: u32,
    epoch: u32,
    /// Of the earlier rounds, by the seats of this one.
    score: Score,
    /// Which players have acted in this round while both seats were taken. The clocks wait for both, so that
    /// nobody loses a game that they have not seen begin.
    moved: [bool; 2],
    /// When the turn in hand began.
    since: i64,
}

/// A room as the database holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Counts the stored changes.
    pub version: i64,
    /// A game's save.
    pub game: String,
    /// The rest, as JSON.
    pub session: String,
}

/// What follows from a message that is not refused.
#[derive(Debug)]
pub enum Verdict {
    /// This room is to be stored.
    Changed(Box<Room>),
    /// The action is stored already, and its sender is to get this again.
    Repeated(Box<Outgoing>),
    /// There is nothing to store.
    Unchanged,
}

/// Two seats, and the games between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    version: i64,
    game: Game,
    session: Session,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn millis(span: i64) -> u32 {
    span.clamp(0, u32::MAX.into()) as u32
}

fn refusal(error: Error) -> Refusal {
    if error == Error::GameOver { Refusal::GameOver } else { Refusal::Illegal }
}

impl Room {
    /// A room with its maker seated.
    pub fn new(asked: &NewRoom) -> Result<Self, Refusal> {
        let options = asked.options.as_ref().map_or(Ok(Options::default()), Options::deserialize);
        let options = options.map_err(|_| Refusal::BadOption)?;
        let settings = Settings {
            size: options.size.unwrap_or_default(),
            rule: options.rule.or(options.protocol.map(Protocol::default_rule)).unwrap_or_default(),
            limit: options.time_limit.unwrap_or_default(),
            protocol: options.protocol,
            fouls_lose: options.fouls_lose.unwrap_or_default(),
            ..Settings::default()
        };
        let game = Game::new(settings).map_err(|_| Refusal::BadOption)?;
        let mut room = Self { version: 0, game, session: Session::default() };
        room.session.players[room.player(asked.seat).0] =
            Some(Account { hash: asked.token.hash().into(), picture: asked.picture.unwrap_or_default() });
        Ok(room)
    }

    /// What to store.
    pub fn record(&self) -> Record {
        let session = serde_json::to_string(&self.session).expect("a session has only text for keys");
        Record { version: self.version, game: self.game.save(), session }
    }

    /// Reads what was stored.
    pub fn restore(record: &Record) -> Result<Self, Error> {
        let session =
            serde_json::from_str(&record.session).map_err(|cause| Error::BadSave(cause.to_string()))?;
        Ok(Self { version: record.version, game: Game::restore(&record.game)?, session })
    }

    /// Counts the stored changes.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// Who has a seat in this round.
    pub fn player(&self, seat: Seat) -> Player {
        Player((usize::from(seat == Seat::Second) + self.session.round as usize) % 2)
    }

    /// A player's seat in this round.
    pub fn seat(&self, player: Player) -> Seat {
        if self.player(Seat::First) == player { Seat::First } else { Seat::Second }
    }

    /// Whose token this is.
    pub fn owner(&self, token: &Token) -> Option<Player> {
        let owns = |account: &Option<Account>| account.as_ref().is_some_and(|it| it.hash == token.hash());
        self.session.players.iter().position(owns).map(Player)
    }

    /// When the seat that is to act loses on time, if its clock runs.
    pub fn deadline(&self) -> Option<i64> {
        Some(self.session.since + i64::from(self.game.clock(self.running()?).left?) + LAG)
    }

    /// The room after a loss on time, if that is due. It is to be stored before any message is judged.
    pub fn timed_out(&self, now: i64) -> Option<Self> {
        self.deadline().filter(|&deadline| now >= deadline).map(|_| self.next_turn(now))
    }

    /// Who may claim the game and from when, given since when each player has been away.
    pub fn claim(&self, away: [Option<i64>; 2], wait: i64) -> Option<(Seat, i64)> {
        let mover = self.game.seat(self.running()?);
        // Looking away while the other side thinks is no fault, so only the absentee's own turn counts.
        Some((mover.other(), away[self.player(mover).0]?.max(self.session.since) + wait))
    }

    /// Judges a message. `may_claim` is the seat that [`Self::claim`] allows to by now.
    pub fn judge(
        &self,
        sender: Option<Player>,
        message: &Incoming,
        may_claim: Option<Seat>,
        now: i64,
    ) -> Result<Verdict, Refusal> {
        let seat = sender.map(|player| self.seat(player)).ok_or(Refusal::NoSeat);
        let next = match *message {
            Incoming::Watch | Incoming::Ping => None,
            Incoming::Say { .. } => seat.map(|_| None)?,
            Incoming::Join { ref token, picture } => self.join(token, picture),
            Incoming::Act { seq, ref action, epoch } => {
                let seat = seat?;
                self.check_fresh(None, epoch)?;
                return self.act(seat, seq, action, now);
            }
            Incoming::Ask { what, seq, epoch } => {
                let seat = seat?;
                self.check_fresh(seq, epoch)?;
                self.ask(Request { seat, what }, now)?
            }
            Incoming::Answer { what, agrees, seq, epoch } => {
                let request = Request { seat: seat?.other(), what };
                self.check_fresh(seq, epoch)?;
                require(self.session.request == Some(request), Refusal::NotNow)?;
                Some(if agrees { self.grant(request, now)? } else { self.decline() })
            }
            Incoming::Claim => {
                let seat = seat?;
                require(may_claim == Some(seat), Refusal::NotNow)?;
                let mut next = self.next_turn(now);
                next.game.declare(Outcome::win(self.game.colour(seat), Ending::Time)).map_err(refusal)?;
                Some(next)
            }
        };
        Ok(next.map_or(Verdict::Unchanged, |next| Verdict::Changed(next.into())))
    }

    /// The whole room, as one player or a watcher sees it.
    pub fn state(&self, you: Option<Player>, now: i64) -> Outgoing {
        let Settings { size, rule, limit, protocol, fouls_lose, .. } = *self.game.settings();
        let holder = |seat| {
            self.session.players[self.player(seat).0].as_ref().map(|it| Holder { picture: it.picture })
        };
        Outgoing::State {
            you: you.map(|player| self.seat(player)),
            options: Options {
                size: Some(size),
                rule: Some(rule),
                time_limit: Some(limit),
                protocol,
                fouls_lose: fouls_lose.then_some(true),
            },
            actions: self.game.actions(),
            seats: Seats { first: holder(Seat::First), second: holder(Seat::Second) },
            request: self.session.request,
            declined: self.session.declined,
            round: self.session.round,
            standing: self.standing(now),
        }
    }

    /// The `acted` that leads here from an earlier room, if one action is all that lies between.
    pub fn acted_since(&self, before: &Self, now: i64) -> Option<Outgoing> {
        let seq = before.seq();
        if self.version != before.version + 1 || self.seq() != seq + 1 {
            return None;
        }
        let (seat, action) =
            self.action(seq).or_else(|| Some((before.session.request?.seat.other(), Action::Draw)))?;
        Some(Outgoing::Acted { seq, seat, action, standing: self.standing(now) })
    }

    fn is_full(&self) -> bool {
        self.session.players.iter().all(Option::is_some)
    }

    fn running(&self) -> Option<Colour> {
        self.game
            .acting()
            .filter(|&colour| self.session.moved == [true; 2] && self.game.clock(colour).left.is_some())
    }

    /// The number of actions.
    fn seq(&self) -> usize {
        let ending = self.game.outcome().map(|outcome| outcome.ending);
        self.game.log().len() + usize::from(matches!(ending, Some(Ending::Resign | Ending::Agreed)))
    }

    /// A stored action other than a draw, and whose it is.
    fn action(&self, seq: usize) -> Option<(Seat, Action)> {
        if let Some(Entry { seat, action, .. }) = self.game.log().get(seq) {
            return Some((*seat, action.clone()));
        }
        let resignation = self.game.outcome().filter(|it| it.ending == Ending::Resign && seq < self.seq())?;
        let seat = self.game.seat(resignation.winner?.opponent());
        Some((seat, Action::Resign { seat: Some(seat) }))
    }

    fn score(&self) -> Score {
        let mut score = self.session.score;
        match self.game.outcome().map(|outcome| outcome.winner.map(|colour| self.game.seat(colour))) {
            Some(Some(Seat::First)) => score.first += 1,
            Some(Some(Seat::Second)) => score.second += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        score
    }

    fn standing(&self, now: i64) -> Standing {
        let (running, outcome) = (self.running(), self.game.outcome());
        // The allowance for lag is not shown, so a clock reads zero before the game is lost.
        let clock = |colour| {
            let Clock { used, left } = self.game.clock(colour);
            let elapsed = if running == Some(colour) { millis(now - self.session.since) } else { 0 };
            let elapsed = elapsed.min(left.unwrap_or(0));
            Clock { used: used.saturating_add(elapsed), left: left.map(|left| left - elapsed) }
        };
        Standing {
            clocks: Clocks { black: clock(Colour::Black), white: clock(Colour::White) },
            running,
            winner: outcome.and_then(|outcome| outcome.winner),
            ending: outcome.map(|outcome| outcome.ending),
            score: self.score(),
            epoch: self.session.epoch,
            version: self.version,
        }
    }

    fn check_fresh(&self, seq: Option<usize>, epoch: Option<u32>) -> Result<(), Refusal> {
        let is_fresh =
            seq.is_none_or(|it| it == self.seq()) && epoch.is_none_or(|it| it == self.session.epoch);
        require(is_fresh, Refusal::Stale)
    }

    /// The start of any change.
    fn next(&self) -> Self {
        let mut next = self.clone();
        next.version += 1;
        next.session.declined = None;
        next
    }

    /// The start of a change that ends the turn in hand: its time is charged, and a request lapses.
    fn next_turn(&self, now: i64) -> Self {
        let mut next = self.next();
        if self.running().is_some() {
            next.game.tick(millis(now - self.session.since - LAG));
        }
        next.session.since = now;
        next.session.request = None;
        next
    }

    fn join(&self, token: &Token, picture: Option<Choice>) -> Option<Self> {
        let players = &self.session.players;
        let index =
            self.owner(token).map(Player::index).or_else(|| players.iter().position(Option::is_none))?;
        let held = players[index].as_ref();
        let picture = picture.or(held.map(|account| account.picture)).unwrap_or_default();
        if held.is_some_and(|account| account.picture == picture) {
            return None;
        }
        let mut next = self.next();
        next.session.players[index] = Some(Account { hash: token.hash().into(), picture });
        Some(next)
    }

    fn act(&self, seat: Seat, seq: Option<usize>, action: &Action, now: i64) -> Result<Verdict, Refusal> {
        let (seq, action) = match *action {
            Action::Resign { seat: named } if named.is_none_or(|named| named == seat) => {
                (self.game.log().len(), Action::Resign { seat: Some(seat) })
            }
            Action::Resign { .. } | Action::Draw => return Err(Refusal::Illegal),
            _ => (seq.ok_or(Refusal::BadMessage)?, action.clone()),
        };
        if self.action(seq) == Some((seat, action.clone())) {
            let acted = Outgoing::Acted { seq, seat, action, standing: self.standing(now) };
            return Ok(Verdict::Repeated(acted.into()));
        }
        if !matches!(action, Action::Resign { .. }) {
            self.check_fresh(Some(seq), None)?;
            let acting = self.game.acting().ok_or(Refusal::GameOver)?;
            require(self.game.seat(acting) == seat, Refusal::NotYourTurn)?;
        }
        let mut next = self.next_turn(now);
        next.session.moved[self.player(seat).0] |= self.is_full();
        next.game.act(action).map_err(refusal)?;
        Ok(Verdict::Changed(next.into()))
    }

    fn ask(&self, request: Request, now: i64) -> Result<Option<Self>, Refusal> {
        let Request { seat, what } = request;
        let is_over = self.game.outcome().is_some();
        let is_possible = match what {
            What::Undo => !is_over && self.game.moves_after_take_back(seat).is_some(),
            What::Draw => !is_over,
            What::Rematch => is_over,
        };
        require(is_possible && self.is_full(), Refusal::NotNow)?;
        match self.session.request {
            Some(open) if open == request => Ok(None),
            Some(open) if open.seat != seat => {
                // Two undos take back different moves, so neither agrees to the other.
                require(open.what == what && what != What::Undo, Refusal::NotNow)?;
                self.grant(open, now).map(Some)
            }
            _ => {
                let mut next = self.next();
                next.session.request = Some(request);
                Ok(Some(next))
            }
        }
    }

    fn decline(&self) -> Self {
        let mut next = self.next();
        next.session.declined = next.session.request.take();
        next
    }

    fn grant(&self, request: Request, now: i64) -> Result<Self, Refusal> {
        let mut next = self.next_turn(now);
        match request.what {
            What::Draw => next.game.act(Action::Draw).map_err(refusal)?,
            What::Undo => {
                require(next.game.take_back(request.seat), Refusal::NotNow)?;
                next.session.epoch += 1;
            }
            What::Rematch => {
                let Score { first, second, draws } = self.score();
                next.session.score = Score { first: second, second: first, draws };
                next.game.reset();
                next.session.moved = [false; 2];
                next.session.round += 1;
                next.session.epoch += 1;
            }
        }
        Ok(next)
    }
}
