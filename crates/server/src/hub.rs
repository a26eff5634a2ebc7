//! The way to the rooms in memory. It starts a task for each, and passes connections and news on to it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use wuziqi_server::protocol::{Incoming, Refusal, RoomCode};
use wuziqi_server::room::Room;

use crate::copies::{Copies, News};
use crate::host::{Command, Host, Member, Shared};
use crate::limits::{Address, Limits, MAX_UNREAD};
use crate::metrics::METRICS;
use crate::store::Store;

pub struct Hub {
    shared: Arc<Shared>,
    last_member: AtomicU64,
}

/// A connection's place in a room, which it leaves when this is dropped.
pub struct Membership {
    id: u64,
    room: mpsc::Sender<Command>,
    /// It ends when the room lets the member go.
    pub unread: mpsc::Receiver<Utf8Bytes>,
}

impl Membership {
    pub async fn send(&self, message: Incoming) {
        // If the room has closed, `unread` says so.
        let _ = self.room.send(Command::Message(self.id, message)).await;
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        post(&self.room, Command::Leave(self.id));
    }
}

/// Sends without waiting for a busy room.
fn post(room: &mpsc::Sender<Command>, command: Command) {
    if let Err(TrySendError::Full(command)) = room.try_send(command) {
        let room = room.clone();
        tokio::spawn(async move { room.send(command).await.is_ok() });
    }
}

impl Hub {
    pub fn new(
        store: Arc<Store>,
        copies: Option<Arc<Copies>>,
        limits: Arc<Limits>,
        claim_after: Duration,
    ) -> Arc<Self> {
        let claim_after = claim_after.as_millis().min(u32::MAX.into()) as i64;
        let shared = Arc::new(Shared { store, copies, limits, claim_after, rooms: Mutex::default() });
        Arc::new(Self { shared, last_member: 0.into() })
    }

    pub fn store(&self) -> &Store {
        &self.shared.store
    }

    pub fn limits(&self) -> &Arc<Limits> {
        &self.shared.limits
    }

    /// Whether other copies may be playing on without this one.
    pub fn is_cut_off(&self) -> bool {
        self.shared.copies.is_some() && !self.shared.store.is_healthy()
    }

    pub async fn enter(&self, code: RoomCode, address: Address) -> Result<Membership, Refusal> {
        let room = self.open(code).await?;
        let id = self.last_member.fetch_add(1, Relaxed);
        let (outbox, unread) = mpsc::channel(MAX_UNREAD);
        let member = Member::new(id, address, outbox);
        room.send(Command::Enter(member)).await.map_err(|_| Refusal::Storage)?;
        Ok(Membership { id, room, unread })
    }

    /// A room, after its loss on time has been stored if one is due.
    pub async fn settled(&self, code: RoomCode) -> Result<Room, Refusal> {
        let (answer, room) = oneshot::channel();
        self.open(code).await?.send(Command::Settle(answer)).await.map_err(|_| Refusal::Storage)?;
        room.await.map_err(|_| Refusal::Storage)
    }

    pub fn tell(&self, code: RoomCode, news: News) {
        if let Some(room) = self.shared.rooms.lock().unwrap().get(&code) {
            post(room, Command::News(news));
        }
    }

    /// Has every room compare itself with the database.
    pub fn catch_up(&self) {
        self.shared.rooms.lock().unwrap().values().for_each(|room| post(room, Command::News(News::Missed)));
    }

    /// Has every room finish what it has been sent, and let its members go.
    pub fn close(&self) {
        self.shared.rooms.lock().unwrap().values().for_each(|room| post(room, Command::Close));
    }

    async fn open(&self, code: RoomCode) -> Result<mpsc::Sender<Command>, Refusal> {
        if let Some(sender) = self.shared.rooms.lock().unwrap().get(&code) {
            return Ok(sender.clone());
        }
        let room = Box::pin(self.shared.store.load(code)).await?;
        let start = || {
            let (sender, commands) = mpsc::channel(32);
            METRICS.rooms_open.inc();
            tokio::spawn(Box::new(Host::new(self.shared.clone(), code, room)).run(commands));
            sender
        };
        Ok(self.shared.rooms.lock().unwrap().entry(code).or_insert_with(start).clone())
    }
}
