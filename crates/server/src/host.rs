//! One room's task. It takes the room's messages in turn, stores what they change, and only then tells its members.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};
use wuziqi_rules::game::Seat;
use wuziqi_server::protocol::{Incoming, Outgoing, Presence, Refusal, RoomCode};
use wuziqi_server::room::{Player, Room, Verdict};

use crate::copies::{Attendance, Copies, News};
use crate::limits::{
    Address, Bucket, CHANGES, Deed, Limits, MAX_SOCKETS_OF_SEAT, MAX_WATCHERS, MAX_WATCHERS_OF_ADDRESS,
    PHRASES, Rate,
};
use crate::metrics::METRICS;
use crate::store::{Store, restore};

/// How long an empty room stays in memory. It remembers who left when, for a player who reconnects.
const LINGER: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_secs(1);
/// With more members than this, a room tells of comings and goings only once in each `ROLL_CALL`.
const CROWD: usize = 16;
const ROLL_CALL: Duration = Duration::from_millis(250);

pub enum Command {
    Enter(Member),
    Message(u64, Incoming),
    Leave(u64),
    /// Asks for the room once any loss on time is stored.
    Settle(oneshot::Sender<Room>),
    News(News),
    Close,
}

/// What all the rooms' tasks use.
pub struct Shared {
    pub store: Arc<Store>,
    pub copies: Option<Arc<Copies>>,
    pub limits: Arc<Limits>,
    /// Milliseconds of absence after which a game can be claimed.
    pub claim_after: i64,
    /// The tasks that run. Each takes itself off the list.
    pub rooms: Mutex<HashMap<RoomCode, mpsc::Sender<Command>>>,
}

impl Shared {
    fn spend(&self, bucket: &mut Bucket, rate: Rate) -> Result<(), Refusal> {
        if !self.limits.are_on || bucket.take(rate, std::time::Instant::now()) {
            Ok(())
        } else {
            Err(Refusal::TooFast)
        }
    }
}

/// The text of a refusal, which is counted.
pub fn refused(code: Refusal, of: Option<&'static str>) -> Utf8Bytes {
    METRICS.refused(code);
    Outgoing::Refused { code, of }.text().into()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It has sent neither `join` nor `watch`, and is told nothing.
    Newcomer,
    Watcher,
    Seated(Player),
}

impl Role {
    fn player(self) -> Option<Player> {
        if let Self::Seated(player) = self { Some(player) } else { None }
    }
}

pub struct Member {
    id: u64,
    address: Address,
    role: Role,
    outbox: mpsc::Sender<Utf8Bytes>,
    /// The last that it was sent.
    presence: Option<Presence>,
}

impl Member {
    pub fn new(id: u64, address: Address, outbox: mpsc::Sender<Utf8Bytes>) -> Self {
        Self { id, address, role: Role::Newcomer, outbox, presence: None }
    }

    /// Says whether the member may stay. Nobody waits for one that does not read.
    fn deliver(&self, text: Utf8Bytes) -> bool {
        let result = self.outbox.try_send(text);
        if let Err(TrySendError::Full(_)) = result {
            METRICS.dropped("slow");
        }
        result.is_ok()
    }
}

pub struct Host {
    shared: Arc<Shared>,
    code: RoomCode,
    /// Always a stored version.
    room: Box<Room>,
    members: Vec<Member>,
    /// The uptime since which each player has had no connection.
    away: [Option<i64>; 2],
    /// What the other copies have been told of this one's members, if that is known.
    published: Option<Attendance>,
    /// Who is connected through the other copies, as last read.
    elsewhere: Attendance,
    is_elsewhere_stale: bool,
    is_room_stale: bool,
    /// When the members were last told of a change of presence, and whether another is held back.
    roll_call: (Instant, bool),
    /// Each player's use of its rates. They are kept here, so that more connections bring no more.
    changes: [Bucket; 2],
    phrases: [Bucket; 2],
    is_closed: bool,
}

impl Host {
    pub fn new(shared: Arc<Shared>, code: RoomCode, room: Room) -> Self {
        let is_shared = shared.copies.is_some();
        Self {
            shared,
            code,
            room: room.into(),
            members: Vec::new(),
            away: [None; 2],
            published: Some(Attendance::default()),
            elsewhere: Attendance::default(),
            is_elsewhere_stale: is_shared,
            // A change between its loading and its listing was told to nobody.
            is_room_stale: is_shared,
            roll_call: (Instant::now(), false),
            changes: Default::default(),
            phrases: Default::default(),
            is_closed: false,
        }
    }

    pub async fn run(mut self: Box<Self>, mut commands: mpsc::Receiver<Command>) {
        let mut alarm = pin!(sleep(Duration::ZERO));
        while !self.is_closed {
            let is_in_step = self.keep_up().await.is_ok();
            self.tell_presence();
            let wait = if is_in_step { self.next_event() } else { Some(RETRY) };
            let waits =
                [wait, self.roll_call.1.then_some(ROLL_CALL), self.members.is_empty().then_some(LINGER)];
            let wait = waits.into_iter().flatten().min();
            if let Some(wait) = wait {
                alarm.as_mut().reset(Instant::now() + wait);
            }
            tokio::select! {
                biased;
                Some(command) = commands.recv() => self.obey(command).await,
                () = &mut alarm, if wait.is_some() => {
                    // A sender is only ever cloned from the list, under its lock.
                    let mut rooms = self.shared.rooms.lock().unwrap();
                    if wait == Some(LINGER) && commands.sender_strong_count() == 1 && commands.is_empty() {
                        rooms.remove(&self.code);
                        return METRICS.rooms_open.dec();
                    }
                }
            }
        }
        self.shared.rooms.lock().unwrap().remove(&self.code);
        METRICS.rooms_open.dec();
    }

    /// The time until a loss on time or a right to claim.
    fn next_event(&self) -> Option<Duration> {
        let (deadline, now) = (self.room.deadline()?, self.shared.store.now());
        let claim = self.room.claim(self.away, self.shared.claim_after).map(|(_, from)| from);
        let is_told =
            self.members.iter().all(|member| member.presence.is_none_or(|it| it.may_claim.is_some()));
        let next = claim.filter(|_| !is_told).map_or(deadline, |from| from.min(deadline));
        // The floor keeps the task from spinning while the uptime stands still.
        Some(Duration::from_millis((next - now).max(25) as u64))
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Enter(member) => self.members.push(member),
            Command::Message(id, message) => {
                if let Err(code) = self.answer(id, &message).await {
                    self.reply(id, refused(code, Some(message.name())));
                }
            }
            Command::Leave(id) => self.members.retain(|member| member.id != id),
            Command::Settle(answer) => {
                // If the loss cannot be stored, the game is still under way, and is shown so.
                let _ = self.settle().await;
                let _ = answer.send(Room::clone(&self.room));
            }
            Command::News(News::Changed(record)) if record.version > self.room.version() => {
                if let Ok(room) = restore(self.code, &record) {
                    self.adopt(room.into());
                }
            }
            Command::News(News::Changed(_)) => {}
            Command::News(News::Said(text)) => self.broadcast(&text.into()),
            Command::News(News::Attendance) => self.is_elsewhere_stale = true,
            Command::News(News::Missed) => {
                (self.published, self.is_elsewhere_stale, self.is_room_stale) = (None, true, true);
            }
            Command::Close => self.is_closed = true,
        }
    }

    /// Does what is due without any message. What fails stays due.
    async fn keep_up(&mut self) -> Result<(), Refusal> {
        if self.is_room_stale {
            Box::pin(self.reload()).await?;
        }
        if self.shared.copies.is_some() {
            Box::pin(self.meet_copies()).await?;
        }
        self.settle().await.map(drop)
    }

    async fn meet_copies(&mut self) -> Result<(), Refusal> {
        let Some(copies) = self.shared.copies.clone() else { return Ok(()) };
        let here = self.here();
        if self.published != Some(here) {
            self.published = None;
            copies.publish(self.code, here).await?;
            self.published = Some(here);
        }
        if self.is_elsewhere_stale {
            self.elsewhere = copies.elsewhere(self.code).await?;
            self.is_elsewhere_stale = false;
        }
        Ok(())
    }

    /// Stores a loss on time if one is due, and gives an uptime at which none is.
    async fn settle(&mut self) -> Result<i64, Refusal> {
        loop {
            let now = self.shared.store.now();
            let Some(lost) = self.room.timed_out(now).map(Box::new) else { return Ok(now) };
            self.commit(lost).await?;
        }
    }

    /// Stores a change and tells of it. If another came first, it tells of that instead and gives `false`.
    async fn commit(&mut self, next: Box<Room>) -> Result<bool, Refusal> {
        // A commit whose answer is lost may have succeeded.
        let is_stored =
            self.shared.store.replace(self.code, &next).await.inspect_err(|_| self.is_room_stale = true)?;
        if is_stored {
            self.adopt(next);
        } else {
            METRICS.conflicts.inc();
            let version = self.room.version();
            Box::pin(self.reload()).await?;
            if self.room.version() == version {
                return Err(Refusal::Storage);
            }
        }
        Ok(is_stored)
    }

    async fn reload(&mut self) -> Result<(), Refusal> {
        let loaded = self.shared.store.load(self.code).await;
        if let Err(Refusal::NoRoom) = loaded {
            let text = refused(Refusal::NoRoom, None);
            self.members.drain(..).for_each(|member| _ = member.deliver(text.clone()));
            self.is_closed = true;
        }
        let room = loaded?;
        self.is_room_stale = false;
        if room.version() != self.room.version() {
            self.adopt(room.into());
        }
        Ok(())
    }

    fn adopt(&mut self, room: Box<Room>) {
        let now = self.shared.store.now();
        let acted = room.acted_since(&self.room, now);
        self.room = room;
        match acted {
            Some(acted) => self.broadcast(&acted.text().into()),
            None => self.members.retain(|member| {
                member.role == Role::Newcomer
                    || member.deliver(self.room.state(member.role.player(), now).text().into())
            }),
        }
    }

    async fn answer(&mut self, id: u64, message: &Incoming) -> Result<(), Refusal> {
        let Some(&Member { role, address, .. }) = self.members.iter().find(|member| member.id == id) else {
            return Ok(());
        };
        match *message {
            Incoming::Ping => {
                let version = (role != Role::Newcomer).then(|| self.room.version());
                self.reply(id, Outgoing::Pong { version }.text().into());
            }
            Incoming::Say { phrase } => {
                let player = role.player().ok_or(Refusal::NoSeat)?;
                self.shared.spend(&mut self.phrases[player.index()], PHRASES)?;
                let text = Outgoing::Said { seat: self.room.seat(player), phrase }.text();
                if let Some(copies) = &self.shared.copies {
                    Box::pin(copies.say(self.code, &text)).await?;
                }
                self.broadcast(&text.into());
            }
            Incoming::Watch | Incoming::Join { .. } => {
                // It hears nothing until its answer, or a watcher would be told that the seat it takes has gone.
                self.cast(id, Role::Newcomer);
                let decided = self.decide(id, role, address, message).await;
                self.cast(id, role);
                decided?;
                let player = self.joiner(message);
                let wanted = player.map_or(Role::Watcher, Role::Seated);
                if role != wanted {
                    self.make_place(wanted, address)?;
                }
                self.cast(id, wanted);
                self.reply(id, self.room.state(player, self.shared.store.now()).text().into());
            }
            Incoming::Claim if role.player().is_some() => {
                // The other seat may have come back through another copy, and the news be on its way.
                self.is_elsewhere_stale = self.shared.copies.is_some();
                Box::pin(self.meet_copies()).await?;
                self.tell_presence();
                self.decide(id, role, address, message).await?;
            }
            _ => self.decide(id, role, address, message).await?,
        }
        Ok(())
    }

    /// Gives a member a role, in which it is told the presence afresh.
    fn cast(&mut self, id: u64, role: Role) {
        for member in self.members.iter_mut().filter(|member| member.id == id) {
            (member.role, member.presence) = (role, None);
        }
    }

    /// Refuses one watcher too many, or closes a seat's oldest connection if it has too many.
    fn make_place(&mut self, role: Role, address: Address) -> Result<(), Refusal> {
        let peers = || self.members.iter().filter(|member| member.role == role);
        if role == Role::Watcher {
            let neighbours = peers().filter(|member| member.address == address).count();
            if self.here().watchers + self.elsewhere.watchers >= MAX_WATCHERS
                || (self.shared.limits.are_on && neighbours >= MAX_WATCHERS_OF_ADDRESS)
            {
                return Err(Refusal::Full);
            }
        } else if peers().count() >= MAX_SOCKETS_OF_SEAT {
            let oldest = peers().next().map(|member| member.id);
            self.members.retain(|member| Some(member.id) != oldest);
            METRICS.dropped("full");
        }
        Ok(())
    }

    /// Whose token a `join` carries.
    fn joiner(&self, message: &Incoming) -> Option<Player> {
        if let Incoming::Join { token, .. } = message { self.room.owner(token) } else { None }
    }

    /// Judges a message against the stored room, and stores what follows.
    async fn decide(
        &mut self,
        id: u64,
        role: Role,
        address: Address,
        message: &Incoming,
    ) -> Result<(), Refusal> {
        // A change finds out by itself that another copy came first, and any other verdict has to look.
        let mut may_be_behind = self.shared.copies.is_some() && role != Role::Watcher;
        loop {
            let now = self.settle().await?;
            match self.room.judge(role.player(), message, self.may_claim(now), now) {
                Ok(Verdict::Changed(next)) => {
                    if let Some(player) = self.joiner(message).or(role.player()) {
                        self.shared.spend(&mut self.changes[player.index()], CHANGES)?;
                    }
                    self.shared.limits.spend(Deed::Change, address, 1)?;
                    if self.commit(next).await? {
                        return Ok(());
                    }
                }
                Err(Refusal::NoSeat) => return Err(Refusal::NoSeat),
                _ if may_be_behind => Box::pin(self.reload()).await?,
                Ok(Verdict::Repeated(acted)) => {
                    self.reply(id, acted.text().into());
                    return Ok(());
                }
                verdict => return verdict.map(drop),
            }
            may_be_behind = false;
        }
    }

    fn here(&self) -> Attendance {
        let mut here = Attendance::default();
        for member in &self.members {
            match member.role {
                Role::Newcomer => {}
                Role::Watcher => here.watchers += 1,
                Role::Seated(player) => here.players[player.index()] = true,
            }
        }
        here
    }

    fn may_claim(&self, now: i64) -> Option<Seat> {
        let (seat, from) = self.room.claim(self.away, self.shared.claim_after)?;
        (now >= from && !self.is_elsewhere_stale).then_some(seat)
    }

    fn tell_presence(&mut self) {
        loop {
            let (here, now, count) = (self.here(), self.shared.store.now(), self.members.len());
            for (index, away) in self.away.iter_mut().enumerate() {
                let is_there = here.players[index] || self.elsewhere.players[index];
                *away = if is_there { None } else { away.or(Some(now)) };
            }
            let is_there = |seat| self.away[self.room.player(seat).index()].is_none();
            let presence = Presence {
                first: is_there(Seat::First),
                second: is_there(Seat::Second),
                watchers: here.watchers + self.elsewhere.watchers,
                may_claim: self.may_claim(now),
            };
            let is_news = self.members.iter().any(|member| member.presence.is_some_and(|it| it != presence));
            let is_held = is_news && count > CROWD && self.roll_call.0.elapsed() < ROLL_CALL;
            self.roll_call = (if is_news && !is_held { Instant::now() } else { self.roll_call.0 }, is_held);
            let mut text = None::<Utf8Bytes>;
            self.members.retain_mut(|member| {
                member.role == Role::Newcomer
                    || (is_held && member.presence.is_some())
                    || member.presence.replace(presence) == Some(presence)
                    || member.deliver(
                        text.get_or_insert_with(|| Outgoing::Presence(presence).text().into()).clone(),
                    )
            });
            // Dropping a slow reader changes the presence again.
            if self.members.len() == count {
                return;
            }
        }
    }

    fn broadcast(&mut self, text: &Utf8Bytes) {
        self.members.retain(|member| member.role == Role::Newcomer || member.deliver(text.clone()));
    }

    fn reply(&mut self, id: u64, text: Utf8Bytes) {
        self.members.retain(|member| member.id != id || member.deliver(text.clone()));
    }
}
